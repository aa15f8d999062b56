#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/layer.hpp"

namespace edgewise::nav {

/// Names the first tile of a layer whose number is not `allowed`, and says what is `wanted`.
template <class Allowed>
Status check_numbers(NumberLayer layer, std::string_view name, std::string_view wanted,
                     Allowed allowed) {
    const detail::Numbers numbers = detail::numbers_of(layer);
    const auto check = [&](const auto* first) -> Status {
        const std::span values(first, static_cast<std::size_t>(numbers.area.area()));
        // With no early exit, this pass is vectorised.
        int faults = 0;
        for (const auto value : values) faults |= int{!allowed(value)};
        const auto fault = faults == 0 ? values.end() : std::ranges::find_if_not(values, allowed);
        if (fault == values.end()) return {};
        const auto [row, column] = std::div(fault - values.begin(), std::ptrdiff_t{numbers.area.w});
        // Not as a Tile, since a layer may reach past the range of int.
        return fail(Error::Kind::invalid,
                    fmt::format("{} must hold {}, but is {} at ({},{})", name, wanted,
                                static_cast<double>(*fault), numbers.area.x + column,
                                numbers.area.y + row));
    };
    return std::visit(check, numbers.values);
}

}  // namespace edgewise::nav
