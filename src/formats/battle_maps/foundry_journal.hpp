#pragma once

#include "edgewise/plan/key.hpp"

namespace edgewise::formats::battle {

/// Sixteen letters and digits, by which a scene's notes find the journal and its pages.
std::string foundry_journal_id(const std::string& name);
std::string foundry_page_id(std::size_t entry);

/// The key as a Foundry journal entry that only the game master may read, with a page for each
/// entry that has something to say.
[[nodiscard]] Result<std::string> write_foundry_journal(const std::string& name,
                                                        const std::vector<KeyEntry>& key);

}  // namespace edgewise::formats::battle
