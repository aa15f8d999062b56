#pragma once

#include <algorithm>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "edgewise/game/detail/fields.hpp"
#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::game {

namespace text = edgewise::detail;

/// Reads a catalogue's elements into typed values. A fault throws a Refusal that names its line.
class XmlReader {
protected:
    explicit XmlReader(std::string_view xml) : xml_(xml), buffer_(xml) {}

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
            if (!text::is_utf8(given.name()))
                refuse(given.name(), "a stat's name is not UTF-8; save the file as UTF-8");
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
        if (!text::is_utf8(value)) {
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
        value = static_cast<Enum>(choose(given, detail::spellings<Enum>));
    }

    template <class T>
    void read_value(pugi::xml_attribute given, std::optional<T>& value) const {
        read_value(given, value.emplace());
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

private:
    std::string_view xml_;
    std::string buffer_;
    pugi::xml_document document_;
};

}  // namespace edgewise::game
