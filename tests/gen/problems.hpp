#pragma once

#include "edgewise/check/check.hpp"
#include "support/testing.hpp"

namespace edgewise {

inline std::string problems_of(const Dungeon& dungeon, Size fit = {}) {
    std::string all;
    for (const Problem& problem : must(check(dungeon, {fit}))) all += problem.message + '\n';
    return all;
}

}  // namespace edgewise
