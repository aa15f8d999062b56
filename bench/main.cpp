#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "harness.hpp"

namespace {

using namespace edgewise::bench;

void run(const std::vector<std::string_view>& chosen) {
    for (const std::string_view name : chosen) {
        if (benchmarks().contains(name)) continue;
        std::string names;
        for (const auto& each : benchmarks()) names += fmt::format(" {}", each.first);
        throw std::runtime_error(
            fmt::format("there is no benchmark \"{}\"; choose from:{}", name, names));
    }
    for (const auto& [name, measure] : benchmarks()) {
        if (!chosen.empty() && std::ranges::count(chosen, name) == 0) continue;
        fmt::print("\n{}\n", name);
        measure();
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
