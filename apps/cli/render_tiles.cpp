#include "render_tiles.hpp"

namespace edgewise::cli {

std::vector<Option> TileStyle::options() {
    return {};
}

Result<Image> TileStyle::draw(const Level&, const PlanOptions&) const {
    return fail(Error::Kind::invalid, "there is no tile art yet");
}

}  // namespace edgewise::cli
