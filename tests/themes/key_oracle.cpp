#include "key_oracle.hpp"

#include <regex>
#include <set>

namespace edgewise {
namespace {

const std::map<std::string, Dir> compass{
    {"north", Dir::up}, {"east", Dir::right}, {"south", Dir::down}, {"west", Dir::left}};

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::string spaced(std::string id) {
    std::ranges::replace(id, '_', ' ');
    return id;
}

class KeyReader {
public:
    KeyReader(const std::vector<KeyEntry>& key, const Level& level)
        : key_(key), level_(level), layout_(level.layout()) {
        for (const KeyEntry& entry : key) {
            if (entry.room) rooms_[entry.label] = *entry.room;
        }
    }

    std::string run(bool is_playable) {
        for (const KeyEntry& entry : key_) {
            if (!entry.room) continue;
            entry_ = &entry;
            read_size();
            read_exits();
            read_things();
        }
        find_clues_to_doors(is_playable);
        find_clues_to_traps();
        return faults_;
    }

private:
    void expect(bool holds, const std::string& what) {
        if (!holds) faults_ += entry_->label + ": " + what + '\n';
    }

    bool is_numbered(RoomId room) const {
        return std::ranges::any_of(rooms_, [&](const auto& each) { return each.second == room; });
    }

    void read_size() {
        static const std::regex sides(
            R"((\d+) feet (?:from east to west and (\d+)|square|across))");
        std::smatch found;
        const Rect box = layout_.room(*entry_->room)->box;
        expect(std::regex_search(entry_->read_aloud, found, sides) &&
                   std::stoi(found[1]) == 5 * box.w &&
                   std::stoi(found[found[2].matched ? 2 : 1]) == 5 * box.h,
               "its size");
    }

    /// The numbered rooms that lie beyond a tile, through unnumbered ones.
    std::set<RoomId> rooms_beyond(Tile first) const {
        std::set<RoomId> found;
        std::set<Tile> seen{first};
        for (std::vector<Tile> open{first}; !open.empty();) {
            const Tile here = open.back();
            open.pop_back();
            if (is_numbered(*layout_.room_at(here))) {
                found.insert(*layout_.room_at(here));
                continue;
            }
            for (const Dir dir : all_dirs) {
                const bool is_open = layout_.is_passable(here, here + dir, DoorPolicy::all) ||
                                     layout_.is_passable(here + dir, here, DoorPolicy::all);
                if (is_open && seen.insert(here + dir).second) open.push_back(here + dir);
            }
        }
        return found;
    }

    bool fits(const std::string& said, Tile tile, Dir dir) const {
        static const std::regex remarks(R"( \([^)]*\))");
        static const std::regex parts(
            R"((\w+), (locked )?(secret )?(\w+)(?: and passage)? to (.*))");
        static const std::regex number(R"(\d+)");
        const std::string plain = std::regex_replace(said, remarks, "");
        const Mark& mark = *layout_.mark_at(Edge::of(tile, dir));
        std::smatch found;
        if (!std::regex_match(plain, found, parts) || compass.at(found[1]) != dir) return false;
        if (found[4].str() != (mark.door.see_through ? "gate" : to_string(mark.kind)) ||
            found[3].matched != mark.door.secret ||
            found[2].matched != (mark.door.state == DoorState::locked)) {
            return false;
        }
        const std::string ends = found[5];
        if (!layout_.is_tile_valid(tile + dir)) return ends == "the outside";
        const std::set<RoomId> beyond = rooms_beyond(tile + dir);
        for (std::sregex_iterator each(ends.begin(), ends.end(), number), end; each != end;
             ++each) {
            if (!beyond.contains(rooms_.at(each->str()))) return false;
        }
        return true;
    }

    void read_exits() {
        std::vector<std::pair<Tile, Dir>> ways;
        std::vector<std::string> links;
        for (const Tile tile : layout_.tiles_of(*entry_->room)) {
            for (const Dir dir : all_dirs) {
                const Mark* mark = layout_.mark_at(Edge::of(tile, dir));
                if (mark != nullptr && !mark->is_barrier() &&
                    layout_.room_at(tile + dir) != entry_->room)
                    ways.emplace_back(tile, dir);
            }
            if (const auto& link = level_.contents_at(tile).link) {
                links.push_back(std::string(to_string(link->kind)) + " to " +
                                (link->level ? "level " + std::to_string(*link->level) : ""));
            }
        }
        const std::string line = entry_->paragraphs.back().starts_with("Exits: ")
                                     ? entry_->paragraphs.back().substr(7)
                                     : "";
        std::set<std::optional<RoomId>> told;
        for (std::size_t from = 0; from < line.size();) {
            const std::size_t end = std::min(line.find("; ", from), line.size() - 1);
            const std::string said = line.substr(from, end - from);
            from = end + 2;
            bool is_there = std::ranges::any_of(
                links, [&](const std::string& link) { return said.starts_with(link); });
            for (const auto& [tile, dir] : ways) {
                if (!fits(said, tile, dir)) continue;
                is_there = true;
                told.insert(layout_.room_at(tile + dir));
            }
            expect(is_there, "no such exit: " + said);
        }
        for (const auto& [tile, dir] : ways)
            expect(told.contains(layout_.room_at(tile + dir)), "an exit is left out: " + line);
        for (const std::string& link : links)
            expect(has(line, link), "an exit is left out: " + link);

        static const std::regex key(R"(([a-z]+ key[ \d]*), in (\d+))");
        for (std::sregex_iterator each(line.begin(), line.end(), key), end; each != end; ++each) {
            expect(holder_of((*each)[1]) == rooms_.at((*each)[2]), "no such key: " + each->str());
        }
        const bool shows_door = std::ranges::any_of(ways, [&](const auto& way) {
            const Door* door = layout_.door_at(Edge::of(way.first, way.second));
            return door != nullptr && !door->secret && !door->see_through;
        });
        expect(shows_door == (has(entry_->read_aloud, "door to the") ||
                              has(entry_->read_aloud, "doors to the")),
               "the doors that players see");
    }

    std::optional<RoomId> holder_of(const std::string& name) const {
        for (const auto& [tile, contents] : level_.contents()) {
            if (std::ranges::any_of(contents.items,
                                    [&](const Item& item) { return spaced(item.id) == name; }))
                return layout_.room_at(tile);
        }
        return std::nullopt;
    }

    void read_things() {
        std::map<std::string, int> there;
        for (const EntityId id : level_.entities().ids()) {
            const Entity& entity = *level_.entities().find(id);
            if (layout_.room_at(entity.at) == entry_->room) ++there[entity.name];
        }
        static const std::regex list(R"((?:Creatures|Trap|Furniture): (.*?)(?: — .*|\.))");
        static const std::regex thing(R"(([a-z][a-z ]*[a-z])(?: ×(\d+))?(?: \([^)]*\))?)");
        std::map<std::string, int> told;
        for (const std::string& paragraph : entry_->paragraphs) {
            std::smatch found;
            const std::string names =
                std::regex_match(paragraph, found, list) ? found[1].str() : "";
            for (std::sregex_iterator each(names.begin(), names.end(), thing), end; each != end;
                 ++each) {
                told[(*each)[1]] = (*each)[2].matched ? std::stoi((*each)[2]) : 1;
            }
        }
        told.erase("button");
        expect(told == there, "its things");
        for (const char* piece : {"altar", "sarcophagus", "brazier", "statue", "throne", "hearth",
                                  "anvil", "cauldron", "fountain", "barrel", "crate", "bench"}) {
            expect(!has(entry_->read_aloud, piece) || there.contains(piece),
                   std::string("no ") + piece);
        }
    }

    /// The rooms that one can walk to from the start, or from any stairs, without one door.
    std::set<RoomId> rooms_before(const Mark* shut, std::pair<RoomId, RoomId> between) const {
        std::vector<Tile> open;
        if (level_.details().start) open.push_back(*level_.details().start);
        for (const auto& [tile, contents] : level_.contents()) {
            if (contents.link && contents.link->level && !level_.details().start)
                open.push_back(tile);
        }
        std::set<Tile> seen(open.begin(), open.end());
        std::set<RoomId> rooms;
        while (!open.empty()) {
            const Tile here = open.back();
            open.pop_back();
            rooms.insert(*layout_.room_at(here));
            const std::optional<Link>& link = level_.contents_at(here).link;
            if (link && !link->level && seen.insert(link->to).second) open.push_back(link->to);
            for (const Dir dir : all_dirs) {
                if (!layout_.is_passable(here, dir, DoorPolicy::all)) continue;
                const std::pair<RoomId, RoomId> crossed =
                    std::minmax(*layout_.room_at(here), *layout_.room_at(here + dir));
                const Mark* mark = layout_.mark_at(Edge::of(here, dir));
                if ((crossed != between || mark == nullptr || *mark != *shut) &&
                    seen.insert(here + dir).second)
                    open.push_back(here + dir);
            }
        }
        return rooms;
    }

    bool has_clue(const std::set<RoomId>& rooms,
                  const std::function<bool(const std::string&)>& tells) const {
        return std::ranges::any_of(key_, [&](const KeyEntry& entry) {
            return entry.room && rooms.contains(*entry.room) &&
                   std::ranges::any_of(entry.paragraphs, [&](const std::string& said) {
                       return said.starts_with("Clue") && tells(said);
                   });
        });
    }

    bool has_clue_to(const Door& door, const std::string& wall, const std::set<RoomId>& rooms) {
        const std::optional<RoomId> holder = holder_of(spaced(door.key));
        const std::string where = holder ? level_.room_details(*holder).name : "";
        return has_clue(rooms, [&](const std::string& said) {
            if (door.secret) return has(said, wall + " wall");
            return has(said, wall + " door") && has(said, spaced(door.key)) &&
                   has(said, where.substr(where.empty() ? 0 : 1));
        });
    }

    void find_clues_to_doors(bool is_playable) {
        for (const Edge edge : layout_.doors()) {
            const Mark& mark = *layout_.mark_at(edge);
            if (mark.door.yields_to(DoorPolicy::unlocked) || !layout_.is_tile_valid(edge.first()) ||
                !layout_.is_tile_valid(edge.second()))
                continue;
            const std::pair<RoomId, RoomId> between =
                std::minmax(*layout_.room_at(edge.first()), *layout_.room_at(edge.second()));
            const std::set<RoomId> before = rooms_before(&mark, between);
            bool is_told = false;
            for (const auto& [name, dir] : compass) {
                const Tile near = dir == edge.across() ? edge.first() : edge.second();
                if (Edge::of(near, dir) != edge) continue;
                std::set<RoomId> rooms = rooms_beyond(near);
                if (is_playable)
                    std::erase_if(rooms, [&](RoomId room) { return !before.contains(room); });
                is_told = is_told || has_clue_to(mark.door, name, rooms);
            }
            if (!is_told) faults_ += "no clue to the door at " + to_string(edge) + '\n';
        }
    }

    void find_clues_to_traps() {
        for (const EntityId id : level_.entities().ids()) {
            const Entity& trap = *level_.entities().find(id);
            if (trap.kind != "trap") continue;
            const std::string clue = *trap.props.find("clue")->get<std::string>();
            if (!has_clue(rooms_beyond(trap.at), [&](const std::string& said) {
                    return has(said, clue.substr(0, clue.find('{')));
                })) {
                faults_ += "no clue to the trap at " + to_string(trap.at) + '\n';
            }
        }
    }

    const std::vector<KeyEntry>& key_;
    const Level& level_;
    const Layout& layout_;
    std::map<std::string, RoomId> rooms_;
    const KeyEntry* entry_ = nullptr;
    std::string faults_;
};

}  // namespace

std::string untruths_in(const std::vector<KeyEntry>& key, const Level& level, bool is_playable) {
    return KeyReader(key, level).run(is_playable);
}

}  // namespace edgewise
