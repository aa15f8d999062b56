#include "edgewise/grid/detail/names.hpp"
#include "edgewise/themes/themes.hpp"

namespace edgewise {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): their lengths are those of the files.
constexpr char common_file[]{
#include "themes/common.inc"
};
constexpr char tomb_file[]{
#include "themes/tomb.inc"
};
constexpr char mine_file[]{
#include "themes/mine.inc"
};
constexpr char temple_file[]{
#include "themes/temple.inc"
};
constexpr char prison_file[]{
#include "themes/prison.inc"
};
constexpr char sewer_file[]{
#include "themes/sewer.inc"
};
constexpr char stronghold_file[]{
#include "themes/stronghold.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

constexpr std::string_view whole_of(std::span<const char> file) {
    return {file.data(), file.size()};
}

}  // namespace

std::string_view theme_text(std::string_view name) {
    // In the order of their names.
    constexpr std::array files{whole_of(tomb_file),   whole_of(mine_file),
                               whole_of(temple_file), whole_of(prison_file),
                               whole_of(sewer_file),  whole_of(stronghold_file)};
    if (const auto index = detail::find_name(built_in_theme_names, name)) return files[*index];
    return detail::lower_case(name) == "common" ? whole_of(common_file) : "";
}

}  // namespace edgewise
