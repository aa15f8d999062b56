#include "edgewise/grid/dir.hpp"

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise {

Dir random_dir(Rng& rng) {
    return rng.pick(all_dirs);
}

std::string_view to_string(Dir dir) {
    return dir_names[static_cast<std::size_t>(dir)];
}

std::optional<Dir> parse_dir(std::string_view text) {
    const auto index = detail::find_name(dir_names, text);
    return index ? std::optional{static_cast<Dir>(*index)} : std::nullopt;
}

}  // namespace edgewise
