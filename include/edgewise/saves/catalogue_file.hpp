#pragma once

#include <filesystem>

#include "edgewise/game/catalogue.hpp"

/// Catalogues as XML. See docs/catalogue.md.
namespace edgewise::game {

/// The items, heroes and monsters that ship with Edgewise.
const Catalogue& built_in_catalogue();
/// The file that they come from, comments and all, as a start for one's own.
std::string_view built_in_catalogue_xml();

/// Yields a whole, valid catalogue, or the first error with its line.
[[nodiscard]] Result<Catalogue> parse_catalogue(std::string_view xml);
[[nodiscard]] Result<Catalogue> load_catalogue(const std::filesystem::path& path);

/// Refuses a catalogue that could not be read again.
[[nodiscard]] Result<std::string> write_catalogue(const Catalogue& catalogue);
/// A failed save leaves the old file whole.
[[nodiscard]] Status save_catalogue(const Catalogue& catalogue, const std::filesystem::path& path);

}  // namespace edgewise::game
