#pragma once

#include <functional>
#include <map>
#include <memory>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"

/// The generator in parts, for a level or a style of your own. See docs/own-styles.md.
namespace edgewise {

namespace gen {
struct Embedding;
}

/// The rooms of a graph with their places and hallways, not yet in any level.
class Floorplan {
public:
    Size size() const;

private:
    friend class Stages;
    explicit Floorplan(std::shared_ptr<const gen::Embedding> embedding)
        : embedding_(std::move(embedding)) {}

    std::shared_ptr<const gen::Embedding> embedding_;
};

/// Runs any of the stages, in any order. They share its options and random numbers, so the same
/// calls give the same level. A stage that fails leaves the level as it was.
class Stages {
public:
    explicit Stages(GenerateOptions options = {});

    const GenerateOptions& options() const { return options_; }
    Rng& rng() { return rng_; }

    /// The graph of the options, or else a random planar one with their rooms and loops.
    [[nodiscard]] Result<RoomGraph> graph();
    /// For a graph that lies on one level.
    [[nodiscard]] Result<Floorplan> embed(const RoomGraph& graph);
    /// Adds its rooms, doors and items, and the start and exit unless the level has them. All the
    /// tiles that it needs, from `corner` on, must be void.
    [[nodiscard]] Status carve(const Floorplan& plan, Level& level, Tile corner = {});
    /// Locks doorways that no way leads round, lays each key before its lock, and hides some dead
    /// ends. Gives the level a start and an exit if it has none. The level must have no locked,
    /// secret or one-way edge yet.
    [[nodiscard]] Status add_locks(Level& level);
    /// Adds clutter, monsters, traps and treasure to the floor that can be walked to from the
    /// start, and blocks no way. Gives the level a start and an exit if it has none.
    [[nodiscard]] Status furnish(Level& level);

    /// With stairs from each level's exit to the next one's start.
    [[nodiscard]] Result<Dungeon> stack(std::vector<Level> levels) const;

private:
    GenerateOptions options_;
    Rng rng_;
    int keys_ = 0;
};

/// The built-in styles and a game's own, by name.
class Styles {
public:
    /// Makes one level. It is called for each level in turn, with the same Stages.
    using Recipe = std::function<Result<Level>(Stages&)>;

    /// Refused if the name is taken.
    [[nodiscard]] Status add(std::string name, Recipe recipe);
    std::vector<std::string> names() const;
    /// The `style` of the options is passed over.
    [[nodiscard]] Result<Dungeon> generate(std::string_view name,
                                           GenerateOptions options = {}) const;

private:
    std::map<std::string, Recipe, std::less<>> recipes_;
};

}  // namespace edgewise
