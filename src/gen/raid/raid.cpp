#include "gen/raid/raid.hpp"

#include <fmt/core.h>

namespace edgewise::gen {
namespace {

constexpr int most_raid_rooms = 100'000;
constexpr int widest_gauge = 8;
constexpr int free_attempts = 2;
constexpr int squeeze_per_attempt = 5;  // In percent.

/// All the levels together must stay within what a file may hold.
Size space_for(const GenerateOptions& options) {
    int side = limits::level_side;
    while (std::int64_t{side} * side * options.levels > limits::file_tiles) --side;
    const Size asked = options.size.value_or(Size{side, side});
    const bool fits_file = Rect::at({}, asked).area() * options.levels <= limits::file_tiles;
    return fits_file ? asked : Size{std::min(asked.w, side), std::min(asked.h, side)};
}

/// Rooms shrink as the space for each does, and further once a few attempts have been cramped.
int squeeze_for(const GenerateOptions& options, int cramped) {
    const int side = gauge_of(options) + 8;  // Of the square that a room needs on average.
    const std::int64_t roomy = std::int64_t{side} * side * options.rooms;
    const std::int64_t percent = Rect::at({}, space_for(options)).area() * 100 / roomy;
    const std::int64_t squeeze = std::max<std::int64_t>(0, 100 - percent);
    const int extra = std::max(0, cramped - free_attempts) * squeeze_per_attempt;
    return static_cast<int>(std::min<std::int64_t>(100, squeeze + extra));
}

}  // namespace

Status check_raid_options(const GenerateOptions& options) {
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

Status grow_raid(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    Building::Attempts& attempts = building.attempts;
    // Counted as if every level had the most attempts, so that one with few shrinks as far.
    const int cramped = attempts.cramped * (Building::Attempts::most / attempts.limit);
    Result<Draft> grown = grow_rooms({options.rooms, gauge_of(options), space_for(options),
                                      squeeze_for(options, cramped), building.templates},
                                     rng);
    if (!grown) {
        ++attempts.cramped;
        return building.bad_luck(grown.error().message);
    }
    building.draft = std::move(*grown);
    return {};
}

}  // namespace edgewise::gen
