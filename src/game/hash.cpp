#include "edgewise/game/detail/fields.hpp"

namespace edgewise::game {
namespace {

template <class T>
bool is_unused(const T& field) {
    if constexpr (detail::is_a<T, std::optional>) {
        return !field;
    } else if constexpr (std::ranges::range<T>) {
        return field.empty();
    } else if constexpr (std::is_scalar_v<T>) {
        return field == T{};
    } else {
        return false;
    }
}

class StateHasher {
public:
    std::uint64_t result() const { return hash_; }

    template <class T>
    void add(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            hash_ = scramble(hash_ + 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(value));
        } else if constexpr (detail::Record<T>) {
            detail::for_each_field(value, [this](const detail::About& about, const auto& field) {
                // A state that uses no later field keeps the hash that it always had.
                if (about.since > 1 && is_unused(field)) return;
                if (about.since > 1) this->add(about.name);
                this->add(field);
            });
        } else {
            add(value.size());
            for (const auto& each : value) add(each);
        }
    }

    template <class T>
    void add(const std::optional<T>& maybe) {
        add(maybe.has_value());
        if (maybe) add(*maybe);
    }

    template <class T>
    void add(const std::pair<const std::string, T>& entry) {
        add_all(entry.first, entry.second);
    }

    /// Whether char is signed differs between platforms.
    void add(char letter) { add(static_cast<unsigned char>(letter)); }
    void add(Tile tile) { add_all(tile.x, tile.y); }
    void add(Rect rect) { add_all(rect.x, rect.y, rect.w, rect.h); }
    void add(Edge edge) { add_all(edge.tile, edge.side); }
    void add(Rng rng) { add(rng.state()); }

    void add(const Level& level) {
        const Layout& layout = level.layout();
        for (const Room& room : layout.rooms()) add_all(room.id, room.box, room.tile_count);
        for (const Edge edge : layout.doors()) {
            const Door& door = *layout.door_at(edge);
            add_all(edge, door.state, door.integrity, door.secret, door.key);
        }
        for (const EntityId id : level.entities().ids()) {
            const Entity& entity = *level.entities().find(id);
            add_all(id, entity.footprint(), entity.name, entity.facing, is_hidden_trap(entity));
        }
        for (const auto& [tile, contents] : level.contents()) {
            for (const Item& item : contents.items) add_all(tile, item.id);
        }
        add_all(level.details().exits(), level.fog(party_faction).explored.rects());
    }

private:
    void add_all(const auto&... values) { (add(values), ...); }

    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t Game::hash() const {
    StateHasher hasher;
    hasher.add(state_);
    if (state_.exploration) hasher.add(state_.exploration->dungeon.levels);
    return hasher.result();
}

}  // namespace edgewise::game
