#include "edgewise/map/detail/tour.hpp"

#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::detail {
namespace {

class Tourist {
public:
    Tourist(const Level& level, Tour& tour)
        : level_(level), layout_(level.layout()), gates_(layout_), tour_(tour) {
        for (const auto& [tile, contents] : level.contents()) {
            if (const auto room = layout_.room_at(tile)) contents_[*room].push_back(&contents);
        }
    }

    void run() {
        if (layout_.floor_count() == 0) return;
        walk_from(level_.details().start ? *level_.details().start : first_stairs());
        for (const auto& [tile, contents] : level_.contents()) {
            if (contents.link) walk_from(tile);
        }
        for (const Room& room : layout_.rooms()) walk_from(room.id);
    }

private:
    Tile first_stairs() const {
        for (const auto& [tile, contents] : level_.contents()) {
            if (contents.link && contents.link->level) return tile;
        }
        return main_part(layout_);
    }

    void enter(RoomId room, std::optional<Gate> entry) {
        if (!tour_.stops
                 .try_emplace(
                     room, Tour::Stop{static_cast<int>(tour_.order.size()), entry, has_searched_})
                 .second)
            return;
        tour_.order.push_back(room);
        for (const Contents* contents : contents_[room]) {
            for (const Item& item : contents->items) tour_.items.try_emplace(item.id, room);
            if (!contents->button) continue;
            for (const Edge edge : contents->button->opens) tour_.buttons.try_emplace(edge, room);
        }
    }

    /// 0 for a way that is open to them now, then a link, a secret door, then a lock that they must
    /// force.
    int effort(const Gate& gate) const {
        if (gate.dir == Dir::none) return 1;
        const Door* door = layout_.door_at(gate.edge());
        if (door == nullptr || tour_.buttons.contains(gate.edge())) return 0;
        if (door->state == DoorState::locked && !tour_.items.contains(door->key)) return 3;
        return door->secret ? 2 : 0;
    }

    void walk_from(Tile tile) {
        if (const auto room = layout_.room_at(tile)) walk_from(*room);
    }

    void walk_from(RoomId first) {
        has_searched_ = false;
        std::vector<Gate> shut;
        std::size_t next = tour_.order.size();
        for (enter(first, std::nullopt); next < tour_.order.size();) {
            const RoomId room = tour_.order[next++];
            for (const Gate& gate : gates_.gates_from(room)) {
                layout_.is_passable(gate.tile, gate.dir, DoorPolicy::unlocked)
                    ? enter(gate.to, gate)
                    : shut.push_back(gate);
            }
            for (const Contents* contents : contents_[room]) {
                const bool stays = contents->link && !contents->link->level;
                const std::optional<RoomId> end =
                    stays ? layout_.room_at(contents->link->to) : std::nullopt;
                if (end) shut.push_back({room, *end});
            }
            if (next < tour_.order.size()) continue;
            std::erase_if(shut, [&](const Gate& gate) { return tour_.stops.contains(gate.to); });
            if (shut.empty()) break;
            const Gate easiest =
                std::ranges::min(shut, {}, [&](const Gate& gate) { return effort(gate); });
            has_searched_ = (easiest.dir != Dir::none && is_secret_door(layout_, easiest.edge())) ||
                            tour_.stops.at(easiest.from).is_secret;
            enter(easiest.to, easiest);
        }
    }

    const Level& level_;
    const Layout& layout_;
    GateGraph gates_;
    Tour& tour_;
    std::map<RoomId, std::vector<const Contents*>> contents_;
    bool has_searched_ = false;
};

}  // namespace

Tour::Tour(const Level& level) {
    Tourist(level, *this).run();
}

}  // namespace edgewise::detail
