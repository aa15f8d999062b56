#include "edgewise/grid/detail/ranges.hpp"

#include <fmt/core.h>

namespace edgewise::detail {

tl::unexpected<Error> out_of_range(const About& about, int value, Error::Kind kind) {
    const std::string range = about.most == About{}.most
                                  ? fmt::format("at least {}", about.least)
                                  : fmt::format("from {} to {}", about.least, about.most);
    return fail(kind, fmt::format("{} must be {}, not {}", about.name, range, value));
}

}  // namespace edgewise::detail
