#include "gen/style.hpp"

#include <fmt/core.h>

namespace edgewise::gen {
namespace {

Result<std::vector<Shape>> shapes_of_templates(const GenerateOptions& options) {
    std::vector<Shape> shapes;
    for (const Level& drawing : options.templates) {
        Result<Shape> shape = shape_of_template(drawing, gauge_of(options));
        if (!shape) {
            const std::string& name = drawing.details().name;
            shape.error().place = name.empty() ? fmt::format("template {}", shapes.size())
                                               : fmt::format("template \"{}\"", name);
            return fail(shape.error());
        }
        shapes.push_back(std::move(*shape));
    }
    return shapes;
}

/// A large level gets fewer attempts, so that a refusal takes about as long at any size.
int attempts_for(int rooms) {
    constexpr int rooms_in_all_attempts = 30'000;
    return std::clamp(rooms_in_all_attempts / std::max(rooms, 1), 4, Building::Attempts::most);
}

/// Adds the keys that it used to `keys`.
Result<Level> build_level(const StyleRecipe& style, const GenerateOptions& options,
                          std::span<const Shape> templates, int index, int& keys) {
    Rng rng = Rng(options.seed).fork(fmt::format("level {}", index));
    Building::Attempts attempts{.limit = attempts_for(options.rooms)};
    while (true) {
        Building building{options, templates, keys, attempts, index};
        Status ok;
        for (const Stage stage : style.stages) {
            if (ok) ok = stage(building, rng);
        }
        if (ok) {
            keys += static_cast<int>(building.draft.locks.size());
            return std::move(building.level);
        }
        if (!building.worth_retrying || ++attempts.failed == attempts.limit)
            return fail(ok.error());
    }
}

}  // namespace

Result<Dungeon> build_dungeon(const StyleRecipe& style, const GenerateOptions& options) {
    if (style.check_options != nullptr) {
        if (Status ok = style.check_options(options); !ok) return fail(ok.error());
    }
    const Result<std::vector<Shape>> templates = shapes_of_templates(options);
    if (!templates) return fail(templates.error());

    std::vector<Level> levels;
    int keys = 0;
    for (int index = 0; index < options.levels; ++index) {
        Result<Level> level = build_level(style, options, *templates, index, keys);
        if (!level) return fail(level.error());
        levels.push_back(std::move(*level));
    }
    return stack_levels(std::move(levels), options);
}

Result<Dungeon> dungeon_of(std::vector<Level> levels, const GenerateOptions& options) {
    Rng cosmetic = Rng(options.seed).fork("art");
    for (Level& level : levels) {
        LevelDetails details = level.details();
        if (!options.biome.empty()) details.biome = options.biome;
        details.seed = cosmetic.bits();
        if (Status ok = level.set_details(std::move(details)); !ok) return fail(ok.error());
    }
    return Dungeon{.levels = std::move(levels), .rules = rules_version};
}

Result<Dungeon> stack_levels(std::vector<Level> levels, const GenerateOptions& options) {
    Result<Dungeon> dungeon = dungeon_of(std::move(levels), options);
    for (int index = 1; dungeon && dungeon->has_level(index); ++index) {
        const std::optional<Tile> exit = dungeon->levels[index - 1].details().exit;
        const std::optional<Tile> start = dungeon->levels[index].details().start;
        if (!exit || !start) {
            return fail(Error::Kind::invalid,
                        fmt::format("level {} has no {} to put stairs on", exit ? index : index - 1,
                                    exit ? "start" : "exit"));
        }
        const Status ok = connect(*dungeon, LinkKind::stairs, {index - 1, *exit}, {index, *start});
        if (!ok) return fail(ok.error());
    }
    return dungeon;
}

}  // namespace edgewise::gen
