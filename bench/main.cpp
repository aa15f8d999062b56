#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "harness.hpp"

namespace {

using namespace edgewise::bench;

struct Benchmark {
    std::string_view name;
    void (*run)();
};

void run(const std::vector<std::string_view>& chosen) {
    const std::vector<Benchmark> all{
        {"paths", paths},       {"footprints", footprints}, {"fields", fields}, {"sight", sight},
        {"entities", entities}, {"memory", memory},         {"growth", growth}};
    for (const std::string_view name : chosen) {
        if (std::ranges::count(all, name, &Benchmark::name) > 0) continue;
        std::string names;
        for (const Benchmark& each : all) names += fmt::format(" {}", each.name);
        throw std::runtime_error(
            fmt::format("there is no benchmark \"{}\"; choose from:{}", name, names));
    }
    for (const Benchmark& each : all) {
        if (!chosen.empty() && std::ranges::count(chosen, each.name) == 0) continue;
        fmt::print("\n{}\n", each.name);
        each.run();
        std::fflush(stdout);
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& problem) {
        std::cerr << "edgewise-bench: " << problem.what() << '\n';
        return 1;
    }
}
