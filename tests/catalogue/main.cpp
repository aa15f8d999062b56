// A seed is a promise. With no argument this prints what a few seeds give; with a file, it fails
// unless the file says the same. A change to seeds.txt needs a new rules_version.
#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/map/sketch.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise {
namespace {

std::string entry(std::string_view arguments, const GenerateOptions& options, bool drawn = true) {
    const Dungeon dungeon = generate(options).value();
    const std::string bytes = write_dungeon(dungeon).value();
    std::string text = fmt::format("edgewise generate {}\n{} bytes, hash {:016x}\n", arguments,
                                   bytes.size(), seed_from_text(bytes));
    for (const Level& level : dungeon.levels) text += drawn ? write_sketch(level) : "";
    return text + '\n';
}

std::string catalogue() {
    RoomGraph door_to_door = graph_of(generate({.seed = 42}).value());
    door_to_door.hallways = false;
    return fmt::format("rules {}\n\n", rules_version) + entry("--seed 42", {.seed = 42}) +
           entry("--seed crypt", {.seed = seed_from_text("crypt")}) +
           entry("--seed 7 --rooms 6 --fit 2x2 --levels 2",
                 {.seed = 7, .rooms = 6, .fit = {2, 2}, .levels = 2}) +
           entry("--seed 1 --rooms 14 --size 24x18 --loops 5 --locks 1",
                 {.seed = 1, .rooms = 14, .size = Size{24, 18}, .loops = 5, .locks = 1}) +
           entry("--style board --seed 42 --rooms 5",
                 {.style = Style::board, .seed = 42, .rooms = 5}) +
           entry("--style tutorial", {.style = Style::tutorial}) +
           entry("--seed 3 --rooms 1000", {.seed = 3, .rooms = 1000}, false) +
           entry("--style cave --seed 1 --rooms 6", {.style = Style::cave, .seed = 1, .rooms = 6}) +
           entry("--style keep --seed 1 --levels 2",
                 {.style = Style::keep, .seed = 1, .levels = 2}) +
           entry("--style maze --seed 1", {.style = Style::maze, .seed = 1}) +
           entry("--style cave --rooms 200 --fit 2x2",
                 {.style = Style::cave, .rooms = 200, .fit = {2, 2}}, false) +
           entry("--style keep --rooms 200 --fit 2x2",
                 {.style = Style::keep, .rooms = 200, .fit = {2, 2}}, false) +
           entry("--style maze --rooms 200 --fit 2x2",
                 {.style = Style::maze, .rooms = 200, .fit = {2, 2}}, false) +
           entry("--graph (of --seed 42)", {.graph = graph_of(generate({.seed = 42}).value())}) +
           entry("--graph (the same, without hallways)", {.graph = door_to_door}, false) +
           entry("--graph (of --style maze --rooms 60)",
                 {.graph = graph_of(generate({.style = Style::maze, .rooms = 60}).value())}, false);
}

int compare_with(const std::filesystem::path& path) {
    if (read_file(path).value() == catalogue()) {
        fmt::print("The seeds give what {} says.\n", path.filename().string());
        return 0;
    }
    fmt::print("The seeds have changed. To see how: edgewise-catalogue | diff {} -\n",
               path.string());
    return 1;
}

}  // namespace
}  // namespace edgewise

int main(int argc, char** argv) try {
    if (argc > 1) return edgewise::compare_with(argv[1]);
    fmt::print("{}", edgewise::catalogue());
    return 0;
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
