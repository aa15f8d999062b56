#pragma once

#include "edgewise/game/detail/fields.hpp"

/// A catalogue's elements and attributes, which reader and writer both follow.
/// Stats are a child element; all else is an attribute.
namespace edgewise::game::detail {

/// The newest that is read.
inline constexpr int catalogue_version = 2;

/// Calls `visit(name, value)` for each field of an entry.
void attributes(auto& entry, auto visit) {
    for_each_field(entry, [&](const About& about, auto& value) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each name is a literal.
        visit(about.name.data(), value);
    });
}

void tables(Some<Catalogue> auto& catalogue, auto&& visit) {
    visit("item", catalogue.items);
    visit("field", catalogue.fields);
    visit("skill", catalogue.skills);
    visit("hero", catalogue.heroes);
    visit("monster", catalogue.monsters);
    visit("trap", catalogue.traps);
}

/// The lowest version of the file that can hold it.
inline int version_for(const Catalogue& catalogue) {
    int version = 1;
    tables(catalogue, [&]<class Entry>(const char*, const Table<Entry>& table) {
        const Entry usual;
        for (const auto& [id, entry] : table) {
            for_each_field(entry, usual, [&](const About& about, auto& held, auto& twin) {
                if (held != twin) version = std::max(version, about.since);
            });
        }
    });
    return version;
}

}  // namespace edgewise::game::detail
