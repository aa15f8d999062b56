// Small questions and edits from Python cost the same on a level ten times as large, and Ctrl-C
// stops a batch as soon on one ten times as long.
#include <fmt/core.h>

#include "../harness.hpp"
#include "interpreter.hpp"

namespace edgewise::bench::python {
namespace {

constexpr const char* crowded_levels = R"py(
def crowded(count):
    """That many rooms, and as many doors, notes, and props of the level and of an entity."""
    level = edgewise.Level.from_array(numpy.arange(count).reshape(-1, 100).repeat(3, 0).repeat(3, 1))
    for room in level.rooms.values():
        level.marks[room.box.origin, "left"] = edgewise.Door()
        level.contents[room.box.origin] = edgewise.Contents(note="Dust.")
    props = {f"key {i}": [i] * 10 for i in range(count)}
    level.start, level.props = (1, 1), props
    assert len(level.rooms) == len(level.doors) == len(level.props) == count
    return level, level.add(edgewise.Entity((1, 1), props=props))

sizes = [crowded(2_000), crowded(20_000)]
)py";

void compare_sizes(std::string_view statement) {
    constexpr int repeats = 200;
    const auto job = [&](int size) {
        return [code = fmt::format("level, rat = sizes[{}]\nfor _ in range({}): {}", size, repeats,
                                   statement)] { run(code); };
    };
    const std::vector<double> times = race({job(0), job(1)});
    fmt::print("  {}: {:.1f} us with 2,000, {:.1f} us with 20,000\n", statement,
               times[0] * 1e6 / repeats, times[1] * 1e6 / repeats);
    at_most("ten times the level, times the time", times[1] / times[0], 1.5);
}

constexpr const char* stopwatch = R"py(
import _thread, signal, threading, time

def milliseconds_to_stop(batch):
    pressed = []
    def press():
        pressed.append(time.perf_counter())
        _thread.interrupt_main()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, press)
    timer.start()
    try:
        batch()
    except KeyboardInterrupt:
        return 1000 * (time.perf_counter() - pressed[0])
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)
    raise AssertionError("the batch was over before Ctrl-C")

level = edgewise.generate(1, rooms=200)[0]
floor = level.floor().tiles()
hall = edgewise.Level.from_array(numpy.zeros((2, 4000), int))
)py";

void time_ctrl_c(std::string_view call, int count) {
    for (const int size : {count, 10 * count}) {
        run(
            fmt::format("i = numpy.arange({})\n"
                        "a, b = floor[i * 7919 % len(floor)], floor[i * 104729 % len(floor)]\n"
                        "ends = numpy.broadcast_to((3999, 1), a.shape)",
                        size));
        at_most(fmt::format("Ctrl-C in {} of {}, ms", call, size),
                number_from(fmt::format("milliseconds_to_stop(lambda: {})", call)), 100);
    }
}

void measure_scaling() {
    run(crowded_levels);
    for (const std::string_view statement :
         {"level.rooms[7]", "len(level.rooms)", "level.describe_room(7, name=level.rooms[8].name)",
          "len(level.doors)", "len(level.marks)", "len(level.contents)", "level.start",
          "level.start = 1, 1", "len(level.props)", "level.props['key 7']",
          "level.props['key 7'] = 1", "rat.grid_pos", "rat.name = 'Rat'", "rat.props['key 7']",
          "level.move(rat, ['up', 'down'])"}) {
        compare_sizes(statement);
    }
    run("del sizes");

    run(stopwatch);
    time_ctrl_c("level.path_costs(a, b, doors='all')", 200'000);
    time_ctrl_c("level.paths(a, b, doors='all')", 200'000);
    time_ctrl_c("hall.lines_of_sight((0, 0), ends)", 200'000);
    time_ctrl_c("level.fovs(a, 16)", 200'000);
}

const Listed scaling_benchmark("python-scaling", measure_scaling);

}  // namespace
}  // namespace edgewise::bench::python
