#include <fmt/core.h>

#include "gen/style.hpp"

namespace edgewise::gen {
namespace {

constexpr int most_rooms_in_all = 100'000;
constexpr int widest_gauge = 8;

}  // namespace

Size space_for(const GenerateOptions& options) {
    int side = limits::level_side;
    while (std::int64_t{side} * side * options.levels > limits::file_tiles) --side;
    const Size asked = options.size.value_or(Size{side, side});
    const bool fits_file = Rect::at({}, asked).area() * options.levels <= limits::file_tiles;
    return fits_file ? asked : Size{std::min(asked.w, side), std::min(asked.h, side)};
}

int squeeze_for(const Building& building, int side) {
    constexpr int free_attempts = 2;
    constexpr int percent_per_attempt = 5;
    const std::int64_t roomy = std::int64_t{side} * side * building.options.rooms;
    const std::int64_t percent = Rect::at({}, space_for(building.options)).area() * 100 / roomy;
    // Counted as if every level had the most attempts, so that one with few shrinks as far.
    const int cramped =
        building.attempts.cramped * (Building::Attempts::most / building.attempts.limit);
    const int extra = std::max(0, cramped - free_attempts) * percent_per_attempt;
    return static_cast<int>(
        std::min<std::int64_t>(100, std::max<std::int64_t>(0, 100 - percent) + extra));
}

Status Building::too_cramped(Size space) {
    ++attempts.cramped;
    return bad_luck(
        fmt::format("{} rooms do not fit in {} tiles", options.rooms, to_string(space)));
}

Status check_fit_and_size(const GenerateOptions& options) {
    if (std::min(options.fit.w, options.fit.h) < 1 || gauge_of(options) > widest_gauge) {
        return fail(
            Error::Kind::invalid,
            fmt::format("a {0} can fit a creature from 1x1 to {1}x{1}, not {2}",
                        detail::spelling(options.style), widest_gauge, to_string(options.fit)));
    }
    if (!options.size) return {};
    if (std::min(options.size->w, options.size->h) < 1) {
        return fail(Error::Kind::invalid, "the size is at least 1x1");
    }
    return limits::check_area(Rect::at({}, *options.size));
}

Status check_counts(const GenerateOptions& options) {
    const auto refuse = [](std::string why) { return fail(Error::Kind::invalid, std::move(why)); };
    const std::string_view style = detail::spelling(options.style);
    if (options.rooms < 2) {
        return refuse(fmt::format("a {} needs at least 2 rooms: the start and the exit", style));
    }
    if (options.levels < 1 || options.levels > limits::levels) {
        return refuse(fmt::format("a {} has from 1 to {} levels", style, limits::levels));
    }
    if (std::int64_t{options.rooms} * options.levels > most_rooms_in_all) {
        return fail(Error::Kind::limit, fmt::format("a {}'s levels are limited to {} rooms in all",
                                                    style, most_rooms_in_all));
    }
    if (const int locks = options.locks.value_or(0); locks < 0 || locks >= options.rooms) {
        return refuse(
            fmt::format("{} rooms can have from 0 to {} locks, one for each room but the "
                        "first, not {}",
                        options.rooms, options.rooms - 1, locks));
    }
    // A map drawn without crossings has no more neighbours than this.
    for (const auto& [count, what] :
         {std::pair{options.loops, "loops"}, {options.secrets, "secrets"}}) {
        if (count.value_or(0) >= 0 && count.value_or(0) <= 2 * options.rooms) continue;
        return refuse(fmt::format("{} rooms cannot have {} {}", options.rooms, *count, what));
    }
    return check_fit_and_size(options);
}

}  // namespace edgewise::gen
