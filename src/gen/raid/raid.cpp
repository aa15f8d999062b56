#include <fmt/core.h>

#include "gen/raid/stages.hpp"

namespace edgewise::raid {
namespace {

constexpr int most_raid_rooms = 100'000;
constexpr int widest_gauge = 8;

int gauge_of(const GenerateOptions& options) {
    return std::max(options.fit.w, options.fit.h);
}

/// All the levels together must stay within what a file may hold.
Size space_for(const GenerateOptions& options) {
    int side = limits::level_side;
    while (std::int64_t{side} * side * options.levels > limits::file_tiles) --side;
    const Size asked = options.size.value_or(Size{side, side});
    const bool fits_file = Rect::at({}, asked).area() * options.levels <= limits::file_tiles;
    return fits_file ? asked : Size{std::min(asked.w, side), std::min(asked.h, side)};
}

Status check_options(const GenerateOptions& options) {
    const auto refuse = [](std::string why) { return fail(Error::Kind::invalid, std::move(why)); };
    if (options.rooms < 3) {
        return refuse("a raid needs at least 3 rooms: the start, the exit and the vault");
    }
    if (options.levels < 1 || options.levels > limits::levels) {
        return refuse(fmt::format("a raid has from 1 to {} levels", limits::levels));
    }
    if (std::int64_t{options.rooms} * options.levels > most_raid_rooms) {
        return fail(Error::Kind::limit,
                    fmt::format("a raid's levels are limited to {} rooms in all", most_raid_rooms));
    }
    if (std::min(options.fit.w, options.fit.h) < 1 || gauge_of(options) > widest_gauge) {
        return refuse(fmt::format("a raid can fit a creature from 1x1 to {0}x{0}, not {1}",
                                  widest_gauge, to_string(options.fit)));
    }
    if (const int locks = options.locks.value_or(0); locks < 0 || locks >= options.rooms) {
        return refuse(
            fmt::format("{} rooms can have from 0 to {} locks, one for each room but the "
                        "first, not {}",
                        options.rooms, options.rooms - 1, locks));
    }
    // A map drawn without crossings has no more neighbours than this.
    if (const int loops = options.loops.value_or(0); loops < 0 || loops > 2 * options.rooms) {
        return refuse(fmt::format("{} rooms cannot have {} loops", options.rooms, loops));
    }
    if (std::ssize(options.templates) > options.rooms - 3) {
        return refuse(
            fmt::format("to use every template, and have a start, an exit and a vault, "
                        "needs at least {} rooms",
                        options.templates.size() + 3));
    }
    if (!options.size) return {};
    if (std::min(options.size->w, options.size->h) < 1) return refuse("the size is at least 1x1");
    return limits::check_area(Rect::at({}, *options.size));
}

int usual_locks(int rooms) {
    return rooms < 12 ? rooms / 6 : 2 + (rooms - 12) / 16;
}

/// Rooms shrink as the space for each does, and further with each failed attempt.
int squeeze_for(const GenerateOptions& options, int failures) {
    const int side = gauge_of(options) + 8;
    const std::int64_t roomy = std::int64_t{side} * side * options.rooms;
    const std::int64_t percent = Rect::at({}, space_for(options)).area() * 100 / roomy;
    const std::int64_t squeeze = std::max<std::int64_t>(0, 100 - percent);
    return static_cast<int>(std::min<std::int64_t>(100, squeeze + std::max(0, failures - 2) * 5));
}

/// A draft can fall short of the options by bad luck, so it is tried again before it is refused.
Result<Level> build_level(const GenerateOptions& options, std::span<const Shape> templates,
                          int first_key, Rng& rng) {
    const int attempts = std::clamp(30'000 / options.rooms, 4, 60);
    const int locks = options.locks.value_or(usual_locks(options.rooms));
    Error last;
    int cramped = 0;
    int most_loops = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Result<Draft> grown = grow_rooms({options.rooms, gauge_of(options), space_for(options),
                                          squeeze_for(options, cramped), templates},
                                         rng);
        if (!grown) {
            cramped += 60 / attempts;
            last = grown.error();
            continue;
        }
        Building building{std::move(*grown), first_key};
        Draft& draft = building.draft;
        choose_ends(draft);
        place_locks(draft, locks, rng);
        const int loops = add_loops(draft, options.loops.value_or((options.rooms + 2) / 4),
                                    options.loops.has_value(), rng);
        most_loops = std::max(most_loops, loops);
        const int wished = attempt < attempts / 2 ? std::min(2, options.rooms / 6) : 0;
        if (loops < options.loops.value_or(wished)) {
            last.message =
                fmt::format("{} rooms with {} locks left space for at most {} loops, not {}",
                            options.rooms, locks, most_loops, options.loops.value_or(wished));
            continue;
        }
        settle_exit(draft);
        hide_secrets(draft, rng);
        choose_key_rooms(draft, rng);
        widen_joints(draft, rng);

        if (Status ok = carve(building, rng); !ok) return fail(ok.error());
        if (Status ok = add_zones(building, rng); !ok) {
            last = ok.error();
            continue;
        }
        return furnish(building, rng).map([&] { return std::move(building.level); });
    }
    return fail(std::move(last));
}

}  // namespace

Result<Dungeon> generate_raid(const GenerateOptions& options) {
    if (Status ok = check_options(options); !ok) return fail(ok.error());
    std::vector<Shape> templates;
    for (const Level& drawing : options.templates) {
        Result<Shape> shape = shape_of_template(drawing, gauge_of(options));
        if (!shape) {
            const std::string& name = drawing.details().name;
            shape.error().place = name.empty() ? fmt::format("template {}", templates.size())
                                               : fmt::format("template \"{}\"", name);
            return fail(shape.error());
        }
        templates.push_back(std::move(*shape));
    }

    Dungeon dungeon;
    const int locks = options.locks.value_or(usual_locks(options.rooms));
    for (int index = 0; index < options.levels; ++index) {
        Rng rng = Rng(options.seed).fork(fmt::format("level {}", index));
        Result<Level> level = build_level(options, templates, index * locks, rng);
        if (!level) return fail(level.error());
        dungeon.levels.push_back(std::move(*level));
        if (index == 0) continue;
        const Status ok = connect(dungeon, LinkKind::stairs,
                                  {index - 1, *dungeon.levels[index - 1].details().exit},
                                  {index, *dungeon.levels[index].details().start});
        if (!ok) return fail(ok.error());
    }
    return dungeon;
}

}  // namespace edgewise::raid
