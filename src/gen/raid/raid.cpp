#include "gen/raid/raid.hpp"

#include <fmt/core.h>

namespace edgewise::gen {
Status check_raid_options(const GenerateOptions& options) {
    const auto refuse = [](std::string why) { return fail(Error::Kind::invalid, std::move(why)); };
    if (options.rooms < 3) {
        return refuse("a raid needs at least 3 rooms: the start, the exit and the vault");
    }
    if (Status ok = check_counts(options); !ok) return ok;
    if (std::ssize(options.templates) > options.rooms - 3) {
        return refuse(
            fmt::format("to use every template, and have a start, an exit and a vault, "
                        "needs at least {} rooms",
                        options.templates.size() + 3));
    }
    return {};
}

Status grow_raid(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    const int gauge = gauge_of(options);
    Result<Draft> grown = grow_rooms({options.rooms, gauge, space_for(options),
                                      squeeze_for(building, gauge + 8), building.templates},
                                     rng);
    if (!grown) return building.too_cramped(space_for(options));
    building.draft = std::move(*grown);
    return {};
}

}  // namespace edgewise::gen
