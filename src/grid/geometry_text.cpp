#include <fmt/core.h>

#include "edgewise/grid/edge.hpp"

namespace edgewise {

std::string to_string(Tile tile) {
    return fmt::format("({},{})", tile.x, tile.y);
}

std::string to_string(Size size) {
    return fmt::format("{}x{}", size.w, size.h);
}

std::string to_string(Rect rect) {
    return fmt::format("{} at {}", to_string(rect.size()), to_string(rect.corner()));
}

std::string to_string(Edge edge) {
    return fmt::format("{}|{}", to_string(edge.first()), to_string(edge.second()));
}

}  // namespace edgewise
