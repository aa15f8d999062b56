#pragma once

#include <map>

#include "edgewise/gen/theme.hpp"

/// A theme as its file has it; docs/themes.md explains each field.
namespace edgewise::detail {

/// One is chosen. Each may hold {one|or another}, and {the_name} of a list of words.
using Lines = std::vector<std::string>;

struct ThemeHolder {
    Lines texts{};
    std::vector<std::string> creatures{};
    std::string leader{};

    friend void fields(Some<ThemeHolder> auto& holder, auto visit) {
        visit("texts", holder.texts, {.required = true});
        visit("creatures", holder.creatures, {.required = true});
        visit("leader", holder.leader, {.required = true});
    }
};

struct ThemeCreature {
    std::string name{};
    int rank = 1;
    Size size{};
    Lines notes{};

    friend void fields(Some<ThemeCreature> auto& creature, auto visit) {
        visit("name", creature.name, {.required = true});
        visit("rank", creature.rank, {.least = 1, .most = 30});
        visit("size", creature.size);
        visit("notes", creature.notes);
    }
};

struct ThemeTrap {
    std::string name{};
    int rank = 1;
    Lines clues{};
    Lines effects{};

    friend void fields(Some<ThemeTrap> auto& trap, auto visit) {
        visit("name", trap.name, {.required = true});
        visit("rank", trap.rank, {.least = 1, .most = 30});
        visit("clues", trap.clues, {.required = true});
        visit("effects", trap.effects, {.required = true});
    }
};

struct ThemeTreasure {
    std::string name{};
    int rank = 1;
    Lines notes{};

    friend void fields(Some<ThemeTreasure> auto& treasure, auto visit) {
        visit("item", treasure.name, {.required = true});
        visit("rank", treasure.rank, {.least = 1, .most = 30});
        visit("notes", treasure.notes);
    }
};

enum class Stands : std::uint8_t { wall, open, middle, anywhere };
inline constexpr std::array<std::string_view, 4> stands_names{"wall", "open", "middle", "anywhere"};
template <>
inline constexpr Names spellings<Stands>{stands_names};

struct ThemeFurniture {
    std::string name{};
    Size size{};  ///< With its back to the north.
    Stands stands = Stands::wall;
    bool blocking = true;
    int light = 0;
    Lines looks{};

    friend void fields(Some<ThemeFurniture> auto& piece, auto visit) {
        visit("name", piece.name, {.required = true});
        visit("size", piece.size);
        visit("stands", piece.stands);
        visit("blocking", piece.blocking);
        visit("light", piece.light, {.least = 0, .most = 30});
        visit("looks", piece.looks);
    }
};

enum class RoomPlace : std::uint8_t { usual, entrance, goal, largest, dead_end, secret, any };
inline constexpr std::array<std::string_view, 7> room_place_names{
    "usual", "entrance", "goal", "largest", "dead_end", "secret", "any"};
template <>
inline constexpr Names spellings<RoomPlace>{room_place_names};

struct ThemeRoom {
    std::string name{};  ///< Its purpose.
    RoomPlace place = RoomPlace::usual;
    std::string near{};
    Size tiles{1, std::numeric_limits<int>::max()};  ///< The least and the most.
    std::string ground{};
    std::vector<std::string> matches{};
    bool only_by_name = false;
    Lines names{};
    Lines looks{};
    Lines notes{};
    std::vector<std::string> furniture{};  ///< Each as "bench 1-3".

    friend void fields(Some<ThemeRoom> auto& room, auto visit) {
        visit("purpose", room.name, {.required = true});
        visit("place", room.place);
        visit("near", room.near);
        visit("tiles", room.tiles);
        visit("ground", room.ground);
        visit("matches", room.matches);
        visit("only_by_name", room.only_by_name);
        visit("names", room.names, {.required = true});
        visit("looks", room.looks);
        visit("notes", room.notes, {.required = true});
        visit("furniture", room.furniture);
    }
};

struct ThemeClues {
    Lines secret{};
    Lines key{};
    Lines button{};
    Lines lock{};

    friend void fields(Some<ThemeClues> auto& clues, auto visit) {
        visit("secret", clues.secret);
        visit("key", clues.key);
        visit("button", clues.button);
        visit("lock", clues.lock);
    }
};

struct ThemeData {
    std::string name{};
    std::map<std::string, Lines> words{};
    std::vector<std::string> fixed{};
    Lines titles{};
    Lines history{};
    Lines hooks{};
    std::vector<ThemeHolder> holders{};
    Lines qualifiers{};
    Lines senses{};
    Lines twists{};
    ThemeClues clues{};
    std::vector<std::string> vermin{};
    std::vector<ThemeCreature> creatures{};
    std::vector<ThemeTrap> traps{};
    std::vector<ThemeTreasure> treasure{};
    std::vector<ThemeFurniture> furniture{};
    std::vector<ThemeRoom> rooms{};

    friend void fields(Some<ThemeData> auto& theme, auto visit) {
        visit("name", theme.name);
        visit("words", theme.words);
        visit("fixed", theme.fixed);
        visit("titles", theme.titles);
        visit("history", theme.history);
        visit("hooks", theme.hooks);
        visit("holders", theme.holders);
        visit("qualifiers", theme.qualifiers);
        visit("senses", theme.senses);
        visit("twists", theme.twists);
        visit("clues", theme.clues);
        visit("vermin", theme.vermin);
        visit("creatures", theme.creatures);
        visit("traps", theme.traps);
        visit("treasure", theme.treasure);
        visit("furniture", theme.furniture);
        visit("rooms", theme.rooms);
    }
};

/// Null if there is none of that name.
template <class Entry>
const Entry* entry_named(const std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &*found;
}

struct FurnitureCount {
    std::string_view name;
    int least = 1;
    int most = 1;
};
/// "bench 1-3", "altar 1" or "altar". Nothing unless the counts are from 0 to 99, in order.
std::optional<FurnitureCount> parse_furniture_count(std::string_view text);

/// Refuses braces that do not pair, a list that the theme lacks or that holds itself, and a line
/// that could grow very long. `blanks` are the names that are left for the map to fill in.
[[nodiscard]] Status check_line(const ThemeData& theme, std::string_view line,
                                std::span<const std::string_view> blanks);

}  // namespace edgewise::detail
