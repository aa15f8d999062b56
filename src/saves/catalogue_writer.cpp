#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/store/files.hpp"
#include "saves/catalogue_fields.hpp"

namespace edgewise::game {
namespace {

template <class T>
std::string attribute_text(const T& value) {
    if constexpr (detail::Named<T>) {
        return std::string(detail::spelling(value));
    } else if constexpr (detail::is_a<T, std::optional>) {
        return value ? attribute_text(*value) : "";
    } else if constexpr (std::is_same_v<T, Size>) {
        return to_string(value);
    } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
        return fmt::format("{}", fmt::join(value, " "));
    } else {
        return fmt::format("{}", value);
    }
}

/// Leaves out the attributes that hold their defaults.
template <class Entry>
void write_entry(pugi::xml_node node, const std::string& id, const Entry& entry) {
    Table<std::string> usual;
    const Entry blank;
    detail::attributes(blank, [&]<class T>(const char* name, const T& value) {
        if constexpr (!std::is_same_v<T, Stats> && !std::is_same_v<T, ItemType>) {
            usual[name] = attribute_text(value);
        }
    });
    node.append_attribute("id") = id.c_str();
    detail::attributes(entry, [&]<class T>(const char* name, const T& value) {
        if constexpr (std::is_same_v<T, Stats>) {
            if (value.empty()) return;
            pugi::xml_node child = node.append_child(name);
            for (const auto& [key, number] : value) child.append_attribute(key.c_str()) = number;
        } else if (const std::string spelt = attribute_text(value); spelt != usual[name]) {
            node.append_attribute(name) = spelt.c_str();
        }
    });
}

}  // namespace

Result<std::string> write_catalogue(const Catalogue& catalogue) {
    if (Status ok = catalogue.validate(); !ok) return fail(ok.error());
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("catalogue");
    root.append_attribute("version") = detail::version_for(catalogue);
    detail::tables(catalogue, [&](const char* tag, const auto& table) {
        for (const auto& [id, entry] : table) write_entry(root.append_child(tag), id, entry);
    });
    root.append_child("party").append_attribute("heroes") = attribute_text(catalogue.party).c_str();

    std::ostringstream out;
    document.save(out, "  ");
    const Result<Catalogue> again = parse_catalogue(out.str());
    if (again && *again == catalogue) return out.str();
    return fail(Error::Kind::invalid,
                "XML cannot hold this catalogue: give every entry a name, ids no blanks, and stats "
                "plain lower-case names");
}

Status save_catalogue(const Catalogue& catalogue, const std::filesystem::path& path) {
    return write_catalogue(catalogue)
        .and_then([&](const std::string& xml) { return write_file(path, xml); })
        .map_error(InFile{path});
}

}  // namespace edgewise::game
