#include "edgewise/gen/generate.hpp"

#include "edgewise/gen/board.hpp"

namespace edgewise {

Result<Dungeon> generate(const GenerateOptions& options) {
    Rng rng(options.seed);
    Result<Dungeon> dungeon = board::grow(options.rooms, rng).map(Dungeon::of);
    if (dungeon) dungeon->rules = rules_version;
    return dungeon;
}

}  // namespace edgewise
