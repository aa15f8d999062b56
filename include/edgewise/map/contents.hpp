#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/grid/edge.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise {

/// Something to pick up. A door's key names one of these.
struct Item {
    std::string id{};
    Props props{};
    Props unknown_keys{};  ///< Here and below: kept from the file, and saved again.

    friend void fields(detail::Some<Item> auto& item, auto visit) {
        visit.secret("id", item.id, {.required = true, .key = "item"});
        visit.secret("props", item.props);
    }
    friend bool operator==(const Item&, const Item&) = default;
};

enum class LinkKind : std::uint8_t { stairs, teleporter, pit };
inline constexpr std::array<std::string_view, 3> link_kind_names{"stairs", "teleporter", "pit"};
template <>
inline constexpr detail::Names detail::spellings<LinkKind>{link_kind_names};
std::string_view to_string(LinkKind kind);

/// A way from one tile to another, on this level or another. The way back is a second link.
struct Link {
    LinkKind kind = LinkKind::stairs;
    Tile to{};
    std::optional<int> level{};  ///< Counted from 0; nothing for the same level.
    Props unknown_keys{};

    friend void fields(detail::Some<Link> auto& link, auto visit) {
        visit.shown("kind", link.kind, {.always = true});
        visit.shown("to", link.to, {.required = true});
        visit.shown("level", link.level, {.least = 0});
    }
    friend bool operator==(const Link&, const Link&) = default;
};

/// Pressing it opens doors, whether locked or not.
struct Button {
    std::vector<Edge> opens{};
    Props unknown_keys{};

    friend void fields(detail::Some<Button> auto& button, auto visit) {
        visit.secret("opens", button.opens, {.always = true});
    }
    friend bool operator==(const Button&, const Button&) = default;
};

/// What lies on one tile, entities aside.
struct Contents {
    std::vector<Item> items{};
    std::optional<Link> link{};
    std::optional<Button> button{};
    std::string note{};
    Props props{};
    Props unknown_keys{};

    /// Notes and properties may also lie in the void.
    bool needs_floor() const { return !items.empty() || link || button; }

    friend void fields(detail::Some<Contents> auto& contents, auto visit) {
        visit.secret("items", contents.items, {.apart = true});
        visit.shown("link", contents.link, {.apart = true});
        visit.secret("button", contents.button, {.apart = true});
        visit.secret("note", contents.note, {.paragraph = true});
        visit.secret("props", contents.props);
    }
    friend bool operator==(const Contents&, const Contents&) = default;
};

}  // namespace edgewise
