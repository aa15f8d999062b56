#include "edgewise/store/detail/json_node.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"

namespace edgewise::detail {
namespace {

/// Searched for only on failure, so that reading a good file builds no paths.
std::optional<std::string> pointer_to(const Value* target, const Value& from) {
    if (&from == target) return "";
    if (const auto* list = from.get<Value::List>()) {
        for (std::size_t i = 0; i < list->size(); ++i) {
            if (auto rest = pointer_to(target, (*list)[i])) return fmt::format("/{}{}", i, *rest);
        }
    } else if (const auto* props = from.get<Props>()) {
        for (const Property& each : *props) {
            if (auto rest = pointer_to(target, each.value)) return '/' + each.name + *rest;
        }
    }
    return std::nullopt;
}

std::string describe(const Value& value) {
    const auto words = []<class T>(const T& held) -> std::string {
        if constexpr (std::is_arithmetic_v<T>) {
            return fmt::format("{}", held);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return held.size() <= 40 ? fmt::format("\"{}\"", held) : "a long text";
        } else if constexpr (std::is_same_v<T, Value::List>) {
            return fmt::format("a list of {}", held.size());
        } else {
            return std::is_same_v<T, Props> ? "an object" : "null";
        }
    };
    return std::visit(words, value.data());
}

}  // namespace

void JsonNode::refuse(std::string why, Error::Kind kind) const {
    throw Refusal{{kind, std::move(why), pointer_to(value_, *root_).value_or("")}};
}

void JsonNode::require(const Status& status) const {
    if (!status) refuse(status.error().message, status.error().kind);
}

void JsonNode::expected(std::string_view what) const {
    refuse(fmt::format("expected {}, found {}", what, describe(*value_)));
}

bool JsonNode::flag() const {
    if (const bool* held = value_->get<bool>()) return *held;
    expected("true or false");
}

double JsonNode::number() const {
    if (const auto* held = value_->get<std::int64_t>()) return static_cast<double>(*held);
    if (const auto* held = value_->get<std::uint64_t>()) return static_cast<double>(*held);
    if (const auto* held = value_->get<double>()) return *held;
    expected("a number");
}

int JsonNode::whole(int least, int most) const {
    const double held = number();
    if (held != std::floor(held)) expected("a whole number");
    if (held < least || held > most) {
        refuse(fmt::format("{} is outside the limit of {} to {}", describe(*value_), least, most),
               Error::Kind::limit);
    }
    return static_cast<int>(held);
}

const std::string& JsonNode::text() const {
    if (const auto* held = value_->get<std::string>()) return *held;
    expected("text in quotes");
}

const Props& JsonNode::object() const {
    if (const auto* held = value_->get<Props>()) return *held;
    expected("an object");
}

std::vector<JsonNode> JsonNode::list() const {
    const auto* held = value_->get<Value::List>();
    if (held == nullptr) expected("a list");
    std::vector<JsonNode> nodes;
    nodes.reserve(held->size());
    for (const Value& each : *held) nodes.push_back(at(each));
    return nodes;
}

std::vector<JsonNode> JsonNode::list(std::size_t count, std::string_view shape) const {
    const auto* held = value_->get<Value::List>();
    if (held == nullptr || held->size() != count) expected(shape);
    return list();
}

Tile JsonNode::tile() const {
    const auto parts = list(2, "[x, y]");
    const Tile tile{parts[0].whole(), parts[1].whole()};
    require(limits::check_tile(tile));
    return tile;
}

Size JsonNode::size() const {
    const auto parts = list(2, "[width, height]");
    return {parts[0].whole(), parts[1].whole()};
}

Rect JsonNode::rect() const {
    const auto parts = list(4, "[x, y, width, height]");
    const Rect rect{parts[0].whole(), parts[1].whole(), parts[2].whole(), parts[3].whole()};
    require(limits::check_area(rect));
    return rect;
}

Color JsonNode::color() const {
    const std::optional<Color> color = parse_color(text());
    if (!color) expected(R"(a colour, "#RRGGBB" or "#RRGGBBAA")");
    return *color;
}

Edge JsonNode::edge() const {
    const auto [from, to] = neighbours();
    return *Edge::between(from, to);
}

std::pair<Tile, Tile> JsonNode::neighbours() const {
    // An edge on the rim of the largest level has one tile just past the coordinate limit.
    const auto tile_of = [](const JsonNode& node) {
        const auto parts = node.list(2, "[x, y]");
        const int most = limits::coordinate + 1;
        return Tile{parts[0].whole(-most, most), parts[1].whole(-most, most)};
    };
    const auto ends = list(2, "[[x, y], [x, y]]");
    const Tile a = tile_of(ends[0]);
    const Tile b = tile_of(ends[1]);
    if (Edge::between(a, b)) return {a, b};
    refuse(fmt::format("{} and {} are not neighbours: they share no side", to_string(a),
                       to_string(b)));
}

std::size_t JsonNode::choose(std::span<const std::string_view> names) const {
    if (const auto index = find_name(names, text())) return *index;
    expected(list_names(names));
}

JsonNode JsonNode::at(const Value& value) const {
    JsonNode node = *this;
    node.value_ = &value;
    return node;
}

JsonNode JsonFields::required(std::string_view name) {
    if (const std::optional<JsonNode> found = optional(name)) return *found;
    node_.refuse(fmt::format("\"{}\" is missing", name));
}

std::optional<JsonNode> JsonFields::optional(std::string_view name) {
    const Value* found = props_->find(name);
    if (found == nullptr) return std::nullopt;
    asked_.push_back(found);
    if (found->get<std::monostate>() != nullptr) return std::nullopt;
    return node_.at(*found);
}

std::vector<JsonNode> JsonFields::list(std::string_view name) {
    const auto found = optional(name);
    return found ? found->list() : std::vector<JsonNode>{};
}

std::string JsonFields::text(std::string_view name) {
    const auto found = optional(name);
    return found ? found->text() : std::string{};
}

Props JsonFields::object(std::string_view name) {
    const auto found = optional(name);
    return found ? found->object() : Props{};
}

bool JsonFields::flag(std::string_view name, bool usual) {
    const auto found = optional(name);
    return found ? found->flag() : usual;
}

std::optional<Tile> JsonFields::tile(std::string_view name) {
    const auto found = optional(name);
    return found ? std::optional{found->tile()} : std::nullopt;
}

Props JsonFields::rest() const {
    std::vector<Property> unasked;
    for (const Property& each : *props_) {
        if (std::ranges::count(asked_, &each.value) == 0) unasked.push_back(each);
    }
    return Props(std::move(unasked));
}

void JsonFields::refuse_rest() const {
    for (const Property& extra : rest()) {
        node_.refuse(fmt::format("there is no field \"{}\" here", extra.name));
    }
}

}  // namespace edgewise::detail
