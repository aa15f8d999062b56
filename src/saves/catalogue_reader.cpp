#include <algorithm>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "edgewise/store/files.hpp"
#include "saves/catalogue_fields.hpp"

namespace edgewise::game {
namespace {

namespace text = edgewise::detail;

constexpr std::size_t largest_catalogue = std::size_t{16} << 20;

class CatalogueReader {
public:
    explicit CatalogueReader(std::string_view xml) : xml_(xml), buffer_(xml) {}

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
    /// It is parsed in place, so the address of any name or value gives its line.
    std::string line_of(const char* spot) const {
        const auto before = xml_.substr(0, static_cast<std::size_t>(spot - buffer_.data()));
        return fmt::format("line {}", 1 + std::ranges::count(before, '\n'));
    }

    [[noreturn]] void refuse(const char* spot, std::string why,
                             Error::Kind kind = Error::Kind::invalid) const {
        throw text::Refusal{{kind, std::move(why), line_of(spot)}};
    }

    pugi::xml_node parse() {
        if (xml_.starts_with("\xFF\xFE") || xml_.starts_with("\xFE\xFF")) {
            refuse(buffer_.data(), "the file is UTF-16; save it as UTF-8", Error::Kind::syntax);
        }
        const pugi::xml_parse_result parsed = document_.load_buffer_inplace(
            buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            refuse(buffer_.data() + parsed.offset, text::lower_case(parsed.description()),
                   Error::Kind::syntax);
        }
        const pugi::xml_node root = document_.document_element();
        if (root.name() != std::string_view("catalogue")) {
            refuse(root.name(), fmt::format("expected <catalogue>, found <{}>", root.name()),
                   Error::Kind::syntax);
        }
        if (const pugi::xml_node stray = root.next_sibling(); stray.type() == pugi::node_element) {
            refuse(stray.name(), fmt::format("<{}> lies outside <catalogue>", stray.name()));
        }
        return root;
    }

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
                visit("extends_builtin", extends);
            },
            true);
        if (extends) catalogue_ = builtin_catalogue();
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

    /// `list(visit)` calls `visit(name, value)` for all that the element may hold.
    void read_element(pugi::xml_node node, auto list, bool any_children = false) {
        std::vector<std::string_view> known;
        std::vector<std::string_view> children;
        list([&]<class T>(const char* name, T& value) {
            if constexpr (std::is_same_v<T, Stats>) {
                children.emplace_back(name);
                for (const pugi::xml_node child : node.children(name)) read_stats(child, value);
            } else {
                known.emplace_back(name);
                if (const pugi::xml_attribute given = node.attribute(name))
                    read_value(given, value);
            }
        });
        for (const pugi::xml_attribute given : node.attributes()) {
            if (std::ranges::count(known, given.name()) == 0) {
                refuse(given.name(),
                       fmt::format("<{}> has no attribute \"{}\"; it takes {}", node.name(),
                                   given.name(), text::list_names(known)));
            }
            if (node.attribute(given.name()) != given) refuse_twice(given);
        }
        for (const pugi::xml_node child : node.children()) {
            if (any_children || std::ranges::count(children, child.name()) > 0) continue;
            const bool element = child.type() == pugi::node_element;
            refuse(element ? child.name() : node.name(),
                   fmt::format("<{}> cannot hold {}", node.name(),
                               element ? fmt::format("<{}>", child.name()) : "text"));
        }
    }

    [[noreturn]] void refuse_twice(pugi::xml_attribute given) const {
        refuse(given.name(), fmt::format("{} is given twice", given.name()));
    }

    [[noreturn]] void expected(pugi::xml_attribute given, std::string_view what) const {
        refuse(given.name(),
               fmt::format("{} must be {}, not \"{}\"", given.name(), what, given.value()));
    }

    void read_stats(pugi::xml_node node, Stats& stats) const {
        if (!node.first_child().empty()) {
            refuse(node.name(),
                   fmt::format("<{0}> takes attributes only: <{0} attack=\"3\"/>", node.name()));
        }
        for (const pugi::xml_attribute given : node.attributes()) {
            // Any name is a stat, so another spelling would do nothing, and say nothing.
            std::string name = text::lower_case(given.name());
            if (name == "defense") name = "defence";
            if (stats.contains(name)) refuse_twice(given);
            read_value(given, stats[name]);
        }
    }

    static std::string_view trimmed(std::string_view value) {
        const auto words = text::split_words(value);
        return words.size() == 1 ? words.front() : value;
    }

    void read_value(pugi::xml_attribute given, std::string& value) const {
        value = given.value();
        if (!text::JsonWriter().value(value).finish()) {
            refuse(given.name(),
                   fmt::format("{} is not UTF-8; save the file as UTF-8", given.name()));
        }
    }

    void read_value(pugi::xml_attribute given, int& value) const {
        std::string_view digits = trimmed(given.value());
        if (digits.starts_with('+')) digits.remove_prefix(1);
        const std::optional<int> number = text::parse_number<int>(digits);
        if (!number) expected(given, "a whole number");
        value = *number;
    }

    void read_value(pugi::xml_attribute given, bool& value) const {
        value = choose(given, std::array<std::string_view, 2>{"true", "false"}) == 0;
    }

    template <detail::Named Enum>
    void read_value(pugi::xml_attribute given, Enum& value) const {
        value = static_cast<Enum>(choose(given, detail::names_of(value)));
    }

    void read_value(pugi::xml_attribute given, Size& value) const {
        const std::string size = text::lower_case(trimmed(given.value()));
        const std::size_t cross = size.find('x');
        const auto width = text::parse_number<int>(size.substr(0, cross));
        const auto height = text::parse_number<int>(size.substr(cross + 1));
        if (cross == std::string::npos || !width || !height) expected(given, "a size such as 2x2");
        value = {*width, *height};
    }

    void read_value(pugi::xml_attribute given, std::vector<std::string>& ids) const {
        std::string list;
        read_value(given, list);
        std::ranges::replace(list, ',', ' ');
        const auto words = text::split_words(list);
        ids.assign(words.begin(), words.end());
    }

    std::size_t choose(pugi::xml_attribute given, detail::Names names) const {
        const auto found = text::find_name(names, trimmed(given.value()));
        if (!found) expected(given, text::list_names(names));
        return *found;
    }

    std::string_view xml_;
    std::string buffer_;
    pugi::xml_document document_;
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
