#pragma once

#include <optional>
#include <vector>

#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/grid/error.hpp"

namespace edgewise::detail {

/// "step_cost must be from 1 to 100, not 0"
tl::unexpected<Error> out_of_range(const About& about, int value, Error::Kind kind);

/// Refuses the first whole number, at any depth of a record, that is outside its field's range.
template <class T>
Status check_ranges(const T& value, Error::Kind kind = Error::Kind::invalid,
                    const About& about = {}) {
    Status ok;
    if constexpr (std::same_as<T, int>) {
        if (value < about.least || value > about.most) return out_of_range(about, value, kind);
    } else if constexpr (is_a<T, std::optional>) {
        if (value) return check_ranges(*value, kind, about);
    } else if constexpr (is_a<T, std::vector>) {
        for (auto each = value.begin(); ok && each != value.end(); ++each) {
            ok = check_ranges(*each, kind, about);
        }
    } else if constexpr (Record<T>) {
        for_each_field(value, [&](const About& inner, const auto& field) {
            if (ok) ok = check_ranges(field, kind, inner);
        });
    }
    return ok;
}

}  // namespace edgewise::detail
