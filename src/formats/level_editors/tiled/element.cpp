#include "formats/level_editors/tiled/element.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/argb.hpp"

namespace edgewise::formats::tiled {
namespace {

std::optional<bool> as_flag(const Value& value) {
    const std::string word = detail::lower_case(as_text(value));
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    return std::nullopt;
}

[[noreturn]] void refuse_attribute(const Element& element, std::string_view name,
                                   std::string_view expected) {
    const Value* found = element.find(name);
    if (found == nullptr) element.refuse(fmt::format("the {} has no \"{}\"", element.tag, name));
    element.refuse(fmt::format(R"(expected {} for "{}", found "{}")", expected, name,
                               as_text(*found).substr(0, 40)));
}

}  // namespace

void refuse_with(Error error) {
    throw detail::Refusal{std::move(error)};
}

std::string as_text(const Value& value) {
    const auto spell = []<class T>(const T& held) -> std::string {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            return fmt::format("{}", held);
        } else {
            return {};
        }
    };
    return std::visit(spell, value.data());
}

std::optional<double> as_number(const Value& value) {
    const std::string text = as_text(value);
    const auto words = detail::split_words(text);
    const auto number = words.size() == 1 ? detail::parse_number<double>(words[0]) : std::nullopt;
    return number && std::isfinite(*number) ? number : std::nullopt;
}

Value typed(Value value, std::string_view type) {
    if (type == "bool") {
        if (const auto flag = as_flag(value)) return *flag;
    } else if (type == "int" || type == "object") {
        if (const auto whole = detail::parse_number<std::int64_t>(as_text(value))) return *whole;
    } else if (type == "float") {
        if (const auto number = as_number(value)) return *number;
    }
    return value;
}

std::string_view type_of(const Value& value) {
    if (value.get<bool>() != nullptr) return "bool";
    if (value.get<std::int64_t>() != nullptr) return "int";
    return value.get<double>() != nullptr ? "float" : "string";
}

const Value* Element::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Property::name);
    return found == attributes.end() ? nullptr : &found->value;
}

const Element* Element::child(std::string_view child_tag) const {
    const auto found = std::ranges::find(children, child_tag, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::text(std::string_view name, std::string usual) const {
    const Value* found = find(name);
    return found == nullptr ? std::move(usual) : as_text(*found);
}

bool Element::flag(std::string_view name, bool usual) const {
    const Value* found = find(name);
    if (const auto held = found == nullptr ? usual : as_flag(*found)) return *held;
    refuse_attribute(*this, name, "true or false");
}

double Element::number(std::string_view name, std::optional<double> usual) const {
    const Value* found = find(name);
    if (const auto held = found == nullptr ? usual : as_number(*found)) return *held;
    refuse_attribute(*this, name, "a number");
}

int Element::whole(std::string_view name, std::optional<int> usual, int least) const {
    const double held = number(name, usual);
    if (held != std::floor(held)) refuse_attribute(*this, name, "a whole number");
    if (held < least || held > std::numeric_limits<int>::max()) {
        refuse_attribute(*this, name,
                         fmt::format("{} to {}", least, std::numeric_limits<int>::max()));
    }
    return static_cast<int>(held);
}

Gid Element::gid(std::string_view name) const {
    const double held = number(name, 0);
    if (held < 0 || held > std::numeric_limits<Gid>::max() || held != std::floor(held)) {
        refuse_attribute(*this, name, "a tile number");
    }
    return static_cast<Gid>(held);
}

std::optional<Color> Element::color(std::string_view name) const {
    if (text(name).empty()) return std::nullopt;
    const std::optional<Color> color = parse_argb(text(name));
    if (!color) refuse_attribute(*this, name, "a colour such as #ff8000");
    return color;
}

void Element::refuse(std::string why, Error::Kind kind) const {
    refuse_with({kind, std::move(why), place});
}

void Element::require(const Status& status) const {
    if (!status) refuse(status.error().message, status.error().kind);
}

Element& Element::set(std::string name, Value value) {
    attributes.push_back({std::move(name), std::move(value)});
    return *this;
}

}  // namespace edgewise::formats::tiled
