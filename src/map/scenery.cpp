#include "edgewise/map/scenery.hpp"

namespace edgewise {

Status Scenery::validate() const {
    if (backdrop && !(backdrop->from.x < backdrop->to.x && backdrop->from.y < backdrop->to.y)) {
        return fail(Error::Kind::invalid, "the backdrop covers nothing");
    }
    return {};
}

}  // namespace edgewise
