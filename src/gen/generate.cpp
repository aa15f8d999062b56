#include "edgewise/gen/generate.hpp"

#include <fmt/core.h>

#include "edgewise/gen/board.hpp"
#include "gen/raid/stages.hpp"
#include "gen/tutorial.hpp"

namespace edgewise {
namespace {

/// The name of an option that was given but that the style has no use for; empty if none was.
std::string_view unused_option(const GenerateOptions& options) {
    const GenerateOptions usual;
    if (options.style == Style::raid) return {};
    if (options.style == Style::tutorial && options.rooms != usual.rooms) return "rooms";
    if (options.size) return "size";
    if (options.loops.value_or(0) != 0) return "loops";
    if (options.locks.value_or(0) != 0) return "locks";
    if (options.fit != usual.fit) return "fit";
    if (options.levels != usual.levels) return "levels";
    return options.templates.empty() ? "" : "templates";
}

Result<Dungeon> generate_in_style(const GenerateOptions& options) {
    Rng rng(options.seed);
    switch (options.style) {
        case Style::board: return board::grow(options.rooms, rng).map(Dungeon::of);
        case Style::tutorial: return build_tutorial().map(Dungeon::of);
        case Style::raid: break;
    }
    return raid::generate_raid(options);
}

}  // namespace

Result<Dungeon> generate(const GenerateOptions& options) {
    if (const std::string_view unused = unused_option(options); !unused.empty()) {
        return fail(Error::Kind::invalid,
                    fmt::format("the {} style takes no \"{}\" option",
                                style_names[static_cast<std::size_t>(options.style)], unused));
    }
    Result<Dungeon> dungeon = generate_in_style(options);
    if (!dungeon) return dungeon;
    dungeon->rules = rules_version;
    Rng cosmetic = Rng(options.seed).fork("art");
    for (Level& level : dungeon->levels) {
        LevelDetails details = level.details();
        details.biome = options.biome;
        details.seed = cosmetic.bits();
        if (Status ok = level.set_details(std::move(details)); !ok) return fail(ok.error());
    }
    return dungeon;
}

}  // namespace edgewise
