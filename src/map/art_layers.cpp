#include "edgewise/map/art_layers.hpp"

#include "edgewise/grid/limits.hpp"

namespace edgewise {

Status ArtLayers::validate() const {
    for (const ArtLayer& layer : layers) {
        for (const ArtPatch& patch : layer.patches) {
            if (Status ok = limits::check_area(patch.box); !ok) return ok;
            if (std::ssize(patch.cells) != patch.box.area()) {
                return fail(Error::Kind::invalid, "a patch needs one cell for each of its tiles");
            }
        }
    }
    return {};
}

}  // namespace edgewise
