#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/edge.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise::detail {

/// Carries an Error out of a reader's depths. It never leaves the library: see catch_refusal.
struct Refusal {
    Error error;
};

template <class Read>
auto catch_refusal(Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (Refusal& refusal) {
        return fail(std::move(refusal.error));
    }
}

template <class T>
T or_refuse(Result<T> result) {
    if (!result) throw Refusal{std::move(result.error())};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// A value of a JSON document. Asking for what it is not throws a Refusal that names its place.
class JsonNode {
public:
    explicit JsonNode(const Value& root) : root_(&root), value_(&root) {}

    const Value& value() const { return *value_; }

    [[noreturn]] void refuse(std::string why, Error::Kind kind = Error::Kind::invalid) const;
    /// Makes a refused edit a refusal of this place.
    void require(const Status& status) const;

    bool flag() const;
    /// 3.0 counts as whole.
    int whole(int least = std::numeric_limits<int>::min(),
              int most = std::numeric_limits<int>::max()) const;
    double number() const;
    const std::string& text() const;
    const Props& object() const;
    std::vector<JsonNode> list() const;
    /// A list of exactly that many; `shape` shows it in the refusal: "[x, y]".
    std::vector<JsonNode> list(std::size_t count, std::string_view shape) const;

    Tile tile() const;
    Size size() const;
    Rect rect() const;
    Color color() const;
    /// Two tiles that share a side, and the edge between them.
    std::pair<Tile, Tile> neighbours() const;
    Edge edge() const;

    /// The position of its text among `names`, in any letter case.
    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(choose(names));
    }

    /// A value that lies in the same document.
    JsonNode at(const Value& value) const;

private:
    std::size_t choose(std::span<const std::string_view> names) const;
    [[noreturn]] void expected(std::string_view what) const;

    const Value* root_;
    const Value* value_;
};

/// Reads an object's fields, and remembers which were asked for. A null counts as absent.
class JsonFields {
public:
    explicit JsonFields(JsonNode node) : node_(node), props_(&node.object()) {}

    const JsonNode& node() const { return node_; }

    JsonNode required(std::string_view name);
    std::optional<JsonNode> optional(std::string_view name);

    /// Each gives an empty value, or `usual`, for a field that is absent.
    std::vector<JsonNode> list(std::string_view name);
    std::string text(std::string_view name);
    Props object(std::string_view name);
    bool flag(std::string_view name, bool usual = false);
    std::optional<Tile> tile(std::string_view name);

    /// The fields that nobody has asked for.
    Props rest() const;
    /// For an object that has nowhere to keep those.
    void refuse_rest() const;

private:
    JsonNode node_;
    const Props* props_;
    std::vector<const Value*> asked_;
};

}  // namespace edgewise::detail
