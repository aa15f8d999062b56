#pragma once

#include <memory>

#include "edgewise/map/dungeon.hpp"

/// Turns a map into an adventure. See docs/adventures.md.
namespace edgewise {

namespace detail {
struct ThemeData;
}

/// The words, rooms, creatures and furniture of one kind of place. themes/themes.hpp reads one.
struct Theme {
    std::shared_ptr<const detail::ThemeData> data;
};

struct StockOptions {
    std::uint64_t seed = 0;
    /// Each is by default what the dungeon was last stocked for, or else 1 and 1x1.
    std::optional<int> party_level{};
    std::optional<Size> fit{};

    friend void fields(detail::Some<StockOptions> auto& options, auto visit) {
        visit("seed", options.seed,
              {"A number or any text. The same seed gives the same adventure"});
        visit("party_level", options.party_level, {"How strong the heroes are", 1, 20});
        visit("fit", options.fit,
              {"Leave a way through the furniture for a creature this large", 1, 8});
    }
};

/// Gives a dungeon a story, and each room a purpose, text, furniture, creatures, traps, treasure
/// and clues. It replaces what an earlier call added, and keeps all that you wrote, placed or
/// changed. If it fails, the dungeon is as it was.
[[nodiscard]] Status stock(Dungeon& dungeon, const Theme& theme, const StockOptions& options = {});

/// The same for one room, within the story that the dungeon has.
[[nodiscard]] Status stock_room(Dungeon& dungeon, int level, RoomId room, const Theme& theme,
                                const StockOptions& options = {});

}  // namespace edgewise
