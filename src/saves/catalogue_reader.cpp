#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/store/files.hpp"
#include "saves/catalogue_fields.hpp"
#include "saves/xml_reader.hpp"

namespace edgewise::game {
namespace {

constexpr std::size_t largest_catalogue = std::size_t{16} << 20;

class CatalogueReader : XmlReader {
public:
    explicit CatalogueReader(std::string_view xml) : XmlReader(xml) {}

    Catalogue read() {
        const pugi::xml_node root = parse();
        read_root(root);
        for (const pugi::xml_node node : root.children()) {
            if (node.type() != pugi::node_element)
                refuse(node.value(), "there is text outside any element");
            read_entry(node);
        }
        if (const Status ok = catalogue_.validate(); !ok) {
            const auto entry = entries_.find(ok.error().place);
            refuse(entry != entries_.end() ? entry->second : root.name(),
                   fmt::format("{}: {}", ok.error().place, ok.error().message));
        }
        return std::move(catalogue_);
    }

private:
    void read_root(pugi::xml_node root) {
        int version = detail::catalogue_version;
        if (const pugi::xml_attribute given = root.attribute("version")) read_value(given, version);
        if (version > detail::catalogue_version) {
            refuse(root.name(),
                   fmt::format("version {} needs a later release of Edgewise", version),
                   Error::Kind::newer_version);
        }
        bool extends = false;
        read_element(
            root,
            [&](auto visit) {
                visit("version", version);
                visit("extends_built_in", extends);
            },
            true);
        if (extends) catalogue_ = built_in_catalogue();
    }

    void read_entry(pugi::xml_node node) {
        const std::string_view tag = node.name();
        if (tag == "party") {
            claim("party", node);
            read_element(node, [&](auto visit) { visit("heroes", catalogue_.party); });
            return;
        }
        std::vector<std::string_view> tags{"party"};
        detail::tables(catalogue_, [&](std::string_view name, auto& table) {
            tags.push_back(name);
            if (name == tag) read_row(node, table);
        });
        if (std::ranges::count(tags, tag) == 0) {
            refuse(node.name(),
                   fmt::format("expected {}, found <{}>", text::list_names(tags), tag));
        }
    }

    template <class T>
    void read_row(pugi::xml_node node, Table<T>& table) {
        std::string id;
        T entry;
        read_element(node, [&](auto visit) {
            visit("id", id);
            detail::attributes(entry, visit);
        });
        if (id.empty()) refuse(node.name(), fmt::format("<{}> needs an id", node.name()));
        if (std::is_same_v<T, ItemKind> && node.attribute("type").empty()) {
            refuse(node.name(), fmt::format("item \"{}\" needs a type: {}", id,
                                            text::list_names(item_type_names)));
        }
        claim(fmt::format("{} \"{}\"", node.name(), id), node);
        if (entry.name.empty()) entry.name = id;
        table[id] = std::move(entry);
    }

    /// `entry` is spelt as Catalogue::validate spells a place.
    void claim(const std::string& entry, pugi::xml_node node) {
        const auto [first, fresh] = entries_.emplace(entry, node.name());
        if (fresh) return;
        refuse(node.name(),
               fmt::format("{} is defined already, on {}", entry, line_of(first->second)));
    }

    Catalogue catalogue_;
    Table<const char*> entries_;
};

}  // namespace

Result<Catalogue> parse_catalogue(std::string_view xml) {
    if (xml.size() > largest_catalogue) {
        return fail(Error::Kind::limit, fmt::format("the catalogue is past the limit of {} MiB",
                                                    largest_catalogue >> 20));
    }
    return text::catch_refusal([xml] { return CatalogueReader(xml).read(); });
}

Result<Catalogue> load_catalogue(const std::filesystem::path& path) {
    return read_file(path).and_then(parse_catalogue).map_error(InFile{path});
}

}  // namespace edgewise::game
