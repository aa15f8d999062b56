// Simple values into a Datum.
#include "script/records.hpp"

namespace edgewise::script {

Datum to_datum(const Value& value) {
    return std::visit(
        []<class T>(const T& held) -> Datum {
            if constexpr (std::same_as<T, std::uint64_t>) {
                return static_cast<double>(held);
            } else if constexpr (std::same_as<T, std::monostate>) {
                return {};
            } else {
                return datum_of(held);
            }
        },
        value.data());
}

Datum to_datum(const Props& props) {
    Map map;
    for (const Property& each : props) map.emplace_back(each.name, to_datum(each.value));
    return map;
}

Datum to_datum(const TileMask& mask) {
    const Rect area = mask.bounds();
    std::vector<std::uint8_t> flags(static_cast<std::size_t>(area.area()));
    mask.for_each([&](Tile tile) { flags[area.index_of(tile)] = 1; });
    return Grid{area, std::move(flags)};
}

Datum to_datum(Edge edge) {
    return Tiles{edge.first(), edge.second()};
}

Datum to_datum(EntityId id) {
    return static_cast<std::int64_t>(id);
}

Datum to_datum(const HeldLevel& level) {
    level.level();
    return Instance{HeldLevel::class_name, level.held, level.index};
}

Datum to_datum(Dungeon&& dungeon) {
    return datum_of(std::make_shared<HeldDungeon>(std::move(dungeon)));
}

}  // namespace edgewise::script
