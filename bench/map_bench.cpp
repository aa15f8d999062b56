#include <fmt/core.h>

#include "edgewise/gen/board.hpp"
#include "edgewise/gen/generate.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// One entity in every 3 x 3 tiles, each stepping to and fro.
class Crowd {
public:
    explicit Crowd(int count) {
        int side = 1;
        while (side * side < count) ++side;
        must(level_.add_room({0, 0, 3 * side, 3 * side}));
        for (int i = 0; i < count; ++i) {
            const Tile at{i % side * 3, i / side * 3};
            members_.emplace_back(must(level_.add_entity({.at = at})), at);
        }
        Rng(1).shuffle(members_);
    }

    /// Makes 10,000 moves, of the same entity or of each in random order.
    void move(bool same) {
        for (int i = 0; i < 10'000; ++i) {
            if (!same) turn_ = (turn_ + 1) % members_.size();
            auto& [id, at] = members_[turn_];
            at.x += at.x % 3 == 0 ? 1 : -1;
            must(level_.move_entity(id, at));
        }
    }

private:
    Level level_;
    std::vector<std::pair<EntityId, Tile>> members_;
    std::size_t turn_ = 0;
};

void measure_entities() {
    Crowd few(1'000);
    Crowd many(100'000);
    for (const bool same : {true, false}) {
        const std::vector<double> times = race({[&] { few.move(same); }, [&] { many.move(same); }});
        at_most(fmt::format("moving {} ({:.0f} ns), among 100,000 over among 1,000",
                            same ? "the same entity" : "a random entity", times[1] * 1e5),
                times[1] / times[0], 3);
    }
}

void measure_memory() {
    constexpr int side = 4096;
    for (const int room : {side, 8}) {
        const double before = heap_bytes();
        Layout layout;
        for (const Tile cell : Rect{0, 0, side / room, side / room}) {
            const Rect box = Rect::at(cell * room, {room, room});
            must(layout.paint(layout.room_count(), box));
            for (const Side wall : {Side::top, Side::left})
                must(layout.set_mark({box.corner(), wall}, Door{}));
        }
        at_most(fmt::format("bytes a tile of 4096 x 4096, in rooms of {0} x {0} with doors", room),
                (heap_bytes() - before) / (side * side), 8);
    }
}

void measure_growth() {
    const auto board_of = [](int rooms) {
        return [rooms] {
            Rng rng(1);
            require(must(board::grow(rooms, rng)).layout().room_count() == 2 * rooms, "board");
        };
    };
    const std::vector<double> times = race({board_of(10'000), board_of(100'000)});
    at_most(fmt::format("a board of 100,000 rooms ({:.2f} s) over one of 10,000", times[1]),
            times[1] / times[0], 15);
}

void measure_raids() {
    const auto raid_of = [](int rooms) {
        return [rooms] {
            require(must(generate({.seed = 1, .rooms = rooms})).rules.has_value(), "raid");
        };
    };
    const std::vector<double> times =
        race({raid_of(10), raid_of(100), raid_of(1000), raid_of(10'000)});
    for (int step = 1, rooms = 100; step < 4; ++step, rooms *= 10) {
        at_most(fmt::format("a raid of {} rooms ({:.1f} ms) over one of {}", rooms,
                            times[step] * 1e3, rooms / 10),
                times[step] / times[step - 1], 15);
    }
}

const Listed raids_benchmark("raids", measure_raids);
const Listed entities_benchmark("entities", measure_entities);
const Listed memory_benchmark("memory", measure_memory);
const Listed growth_benchmark("growth", measure_growth);

}  // namespace
}  // namespace edgewise::bench
