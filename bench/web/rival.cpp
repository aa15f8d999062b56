// The native side of the JavaScript benchmark: edgewise-web-rival LEVEL JOB RADIUS < QUERIES
// It prints the seconds that one pass over the queries takes, and the sum of their answers.
#include <chrono>
#include <iostream>

#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/sight/sight.hpp"
#include "edgewise/store/native.hpp"

using namespace edgewise;

int main(int count, char** arguments) {
    if (count != 4) return 2;
    const Result<Dungeon> dungeon = load_dungeon(arguments[1]);
    if (!dungeon) return 1;
    const Level& level = dungeon->levels[0];
    const std::string_view job = arguments[2];
    const SightOptions sight{.radius = std::stoi(arguments[3])};
    std::vector<std::pair<Tile, Tile>> queries;
    for (Tile from, to; std::cin >> from.x >> from.y >> to.x >> to.y;)
        queries.emplace_back(from, to);

    Pathfinder finder;
    Path path;
    Viewer viewer;
    TileMask seen;
    const auto pass = [&](bool counts_views) {
        double sum = 0;
        for (const auto& [from, to] : queries) {
            if (job == "path") {
                sum += finder.find(level, from, to, path) ? path.cost : 0;
            } else {
                viewer.look(level, from, seen, sight);
                if (counts_views) sum += static_cast<double>(seen.size());
            }
        }
        return sum;
    };

    using Clock = std::chrono::steady_clock;
    const double sum = pass(true);
    const auto start = Clock::now();
    int passes = 0;
    for (; Clock::now() - start < std::chrono::milliseconds(50); ++passes) pass(false);
    std::cout.precision(12);
    std::cout << std::chrono::duration<double>(Clock::now() - start).count() / passes << ' ' << sum;
}
