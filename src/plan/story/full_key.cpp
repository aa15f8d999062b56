// What people wrote is stored, and what the map says is worked out here each time. So no edit of
// the map can make the key untrue.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/story.hpp"
#include "plan/key_text.hpp"
#include "plan/story/ways.hpp"
#include "plan/story/words.hpp"
#include "plan/symbols.hpp"

namespace edgewise {
namespace {

namespace story = detail::story;

/// Things of one name in one room.
struct Heap {
    int count = 0;
    std::vector<std::string> notes{};
    std::string remark{};
};
using Heaps = std::map<std::string, Heap>;

struct RoomThings {
    std::vector<std::string> seen{};
    Heaps creatures{};
    Heaps traps{};
    Heaps items{};
    Heaps furniture{};
    bool has_button = false;
};

void add_to(Heaps& heaps, const std::string& name, const Props& props, std::string where = {}) {
    Heap& heap = heaps[name];
    ++heap.count;
    const std::string note = story::text_of(props, story::note);
    if (!note.empty() && std::ranges::count(heap.notes, note) == 0) heap.notes.push_back(note);
    std::vector<std::string> remarks;
    if (const Value* rank = props.find(story::rank);
        rank != nullptr && rank->get<std::int64_t>() != nullptr) {
        remarks.push_back(fmt::format("rank {}", *rank->get<std::int64_t>()));
    }
    if (!where.empty()) remarks.push_back(std::move(where));
    if (!remarks.empty()) heap.remark = fmt::format(" ({})", fmt::join(remarks, ", "));
}

std::map<RoomId, RoomThings> things_by_room(const Level& level) {
    std::map<RoomId, RoomThings> rooms;
    for (const EntityId id : level.entities().ids()) {
        const Entity& entity = *level.entities().find(id);
        RoomThings& room = rooms[*level.layout().room_at(entity.at)];
        const std::string name = plan::plain_name(!entity.name.empty()   ? entity.name
                                                  : !entity.kind.empty() ? entity.kind
                                                                         : "thing");
        if (detail::is_trap(entity)) {
            add_to(room.traps, name, entity.props, plan::whereabouts(level, entity));
        } else if (detail::is_non_player(entity)) {
            add_to(room.creatures, name, entity.props);
        } else if (!entity.is_creature()) {
            add_to(room.furniture, name, entity.props);
            const std::string look = story::text_of(entity.props, story::read_aloud);
            if (!look.empty() && detail::players_know(entity))
                room.seen.push_back(
                    plan::filled_in(look, "{where}", plan::whereabouts(level, entity)));
        }
    }
    for (const auto& [tile, contents] : level.contents()) {
        const std::optional<RoomId> id = level.layout().room_at(tile);
        if (!id) continue;
        for (const Item& item : contents.items) {
            const std::string name = story::text_of(item.props, story::name);
            add_to(rooms[*id].items, name.empty() ? plan::plain_name(item.id) : name, item.props);
        }
        rooms[*id].has_button = rooms[*id].has_button || contents.button;
    }
    return rooms;
}

void add_heaps(std::string_view lead, const Heaps& heaps, std::vector<std::string>& paragraphs) {
    if (heaps.empty()) return;
    // Those with no note come first, as one list.
    std::vector<std::string> bare;
    std::vector<std::string> sentences;
    for (const auto& [name, heap] : heaps) {
        const std::string named = fmt::format(
            "{}{}{}", name, heap.count > 1 ? fmt::format(" ×{}", heap.count) : "", heap.remark);
        heap.notes.empty()
            ? bare.push_back(named)
            : sentences.push_back(fmt::format("{} — {}", named, fmt::join(heap.notes, " ")));
    }
    if (!bare.empty())
        sentences.insert(sentences.begin(), fmt::format("{}.", fmt::join(bare, ", ")));
    for (const std::string& sentence : sentences)
        paragraphs.push_back(fmt::format("{}: {}", lead, sentence));
}

std::string ground_in_words(const Level& level, const Room& room) {
    std::map<std::string, int> tiles;
    for (const GroundPatch& patch : level.ground().patches(room.box)) {
        for (const Tile tile : patch.tiles)
            tiles[patch.kind] += level.layout().room_at(tile) == room.id ? 1 : 0;
    }
    std::string text;
    for (const auto& [kind, count] : tiles) {
        const char* share = count * 2 > room.tile_count   ? "most"
                            : count * 4 > room.tile_count ? "much"
                                                          : "part";
        if (count == 0) continue;
        text += kind == "chasm" ? " A chasm splits the floor."
                                : fmt::format(" There is {} over {} of the ground.",
                                              plan::plain_name(kind), share);
    }
    return text;
}

/// ", with 4 pillars; it has a door to the north"
std::string with_all(const std::vector<std::string>& masonry,
                     const std::vector<std::string>& ways) {
    std::string text = masonry.empty() ? "" : ", with " + detail::list_all(masonry);
    if (!ways.empty()) text += (text.empty() ? ", with " : "; it has ") + detail::list_all(ways);
    return text;
}

void tell_room(const Level& level, const plan::WayTeller& ways, const RoomThings& things,
               KeyEntry& entry) {
    const Room room = *level.layout().room(*entry.room);
    const RoomDetails& details = level.room_details(room.id);
    std::vector<std::string> aloud =
        plan::paragraphs_of(story::text_of(details.props, story::read_aloud));
    aloud.insert(aloud.end(), things.seen.begin(), things.seen.end());
    aloud.push_back(
        fmt::format("{}{}.{}", plan::size_in_words(level, room),
                    with_all(plan::masonry_in_words(level, room), ways.seen_from(room.id)),
                    ground_in_words(level, room)));
    entry.read_aloud = fmt::to_string(fmt::join(aloud, " "));

    entry.paragraphs = plan::paragraphs_of(details.note);
    const auto is_end = [&](std::optional<Tile> tile) {
        return tile && level.layout().room_at(*tile) == room.id && !level.contents_at(*tile).link;
    };
    if (is_end(level.details().start)) entry.paragraphs.emplace_back("The party comes in here.");
    if (std::ranges::any_of(level.details().exits(), is_end))
        entry.paragraphs.emplace_back("The flag on the map is a way out to the open air.");
    add_heaps("Creatures", things.creatures, entry.paragraphs);
    add_heaps("Trap", things.traps, entry.paragraphs);
    std::ranges::copy(ways.clues_in(room.id), std::back_inserter(entry.paragraphs));
    add_heaps("Treasure", things.items, entry.paragraphs);
    Heaps fittings = things.furniture;
    if (things.has_button) add_to(fittings, "button", {});
    add_heaps("Furniture", fittings, entry.paragraphs);
    if (const std::string exits = ways.exits_of(room.id); !exits.empty())
        entry.paragraphs.push_back("Exits: " + exits + '.');
}

}  // namespace

std::vector<KeyEntry> full_key_of(const Level& level) {
    std::vector<KeyEntry> key = key_of(level);
    const plan::WayTeller ways(level, key);
    std::map<RoomId, RoomThings> things = things_by_room(level);
    for (KeyEntry& entry : key) {
        if (entry.room) {
            tell_room(level, ways, things[*entry.room], entry);
        } else if (entry.title == "Hallway") {
            const RoomThings& held = things[*level.layout().room_at(entry.tiles.front())];
            entry.paragraphs.clear();
            add_heaps("Creatures", held.creatures, entry.paragraphs);
            add_heaps("Trap", held.traps, entry.paragraphs);
            add_heaps("Treasure", held.items, entry.paragraphs);
        }
    }
    return key;
}

}  // namespace edgewise
