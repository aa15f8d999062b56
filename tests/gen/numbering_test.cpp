#include "edgewise/gen/generate.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/detail/room_numbers.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

/// The rooms that one reaches who enters no room numbered above `highest`.
std::set<RoomId> played_up_to(const Level& level, const detail::RoomNumbers& numbers, int highest) {
    const Layout& layout = level.layout();
    const detail::GateGraph graph(layout);
    std::set<RoomId> rooms{*layout.room_at(*level.details().start)};
    const auto opens = [&](Edge edge) {
        const Door* door = layout.door_at(edge);
        if (door == nullptr || door->state != DoorState::locked) return true;
        return std::ranges::any_of(level.contents(), [&](const auto& entry) {
            const Contents& contents = entry.second;
            return rooms.contains(*layout.room_at(entry.first)) &&
                   (std::ranges::count(contents.items, door->key, &Item::id) > 0 ||
                    std::ranges::count(contents.button.value_or(Button{}).opens, edge) > 0);
        });
    };
    for (std::size_t known = 0; std::exchange(known, rooms.size()) != rooms.size();) {
        for (const RoomId room : std::set(rooms)) {
            for (const detail::Gate& gate : graph.gates_from(room)) {
                const std::string label = numbers.label(gate.to);
                if ((label.empty() || std::stoi(label) <= highest) && opens(gate.edge()))
                    rooms.insert(gate.to);
            }
        }
    }
    return rooms;
}

TEST(RoomNumbers, ARaidCanBePlayedInTheirOrder) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Level level = must(generate({.seed = seed, .locks = 3})).levels[0];
        const detail::RoomNumbers numbers(level);
        ASSERT_EQ(numbers.numbers().size(), 12U);
        for (const auto& [room, number] : numbers.numbers()) {
            EXPECT_TRUE(played_up_to(level, numbers, number).contains(room))
                << seed << ' ' << number;
        }
    }
}

}  // namespace
}  // namespace edgewise
