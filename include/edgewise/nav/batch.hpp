#pragma once

#include <functional>
#include <span>
#include <vector>

#include "edgewise/nav/pathfinder.hpp"

namespace edgewise {

struct PathQuery {
    Tile from{};
    Tile to{};
};

/// Answers many path queries on several threads, and prepares first when that pays. Keep it
/// between batches, as you would a Pathfinder.
class PathBatch {
public:
    /// 0 for one thread for each core. The answers do not depend on the number.
    explicit PathBatch(int threads = 0);

    /// Calls `take(index, path)` once for each query, found or not, in no set order and from
    /// several threads at once. If `take` throws, the batch stops and that is thrown again here.
    ///
    /// `check_in` is called often, in the middle of a long search too, and only on the calling
    /// thread. To cancel the batch, throw from it. The PathBatch can be used again.
    void find(const Level& level, std::span<const PathQuery> queries,
              const std::function<void(std::size_t, const Path&)>& take,
              const MoveRules& rules = {}, const std::function<void()>& check_in = {});

private:
    void prepare_if_it_pays(const Level& level, std::span<const PathQuery> queries,
                            const MoveRules& rules);

    std::vector<Pathfinder> finders_;
};

}  // namespace edgewise
