#pragma once

#include <cstdlib>

#include "edgewise/check/check.hpp"
#include "support/testing.hpp"

namespace edgewise {

inline std::string problems_of(const Dungeon& dungeon, Size fit = {}) {
    std::string all;
    for (const Problem& problem : must(check(dungeon, {fit}))) all += problem.message + '\n';
    return all;
}

/// EDGEWISE_SEEDS=2000 runs that many.
inline int seed_count(int usual) {
    const char* asked = std::getenv("EDGEWISE_SEEDS");
    return asked != nullptr ? std::stoi(asked) : usual;
}

}  // namespace edgewise
