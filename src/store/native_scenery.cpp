#include "edgewise/map/scenery.hpp"
#include "store/native_looks.hpp"

namespace edgewise::store {

void read_scenery(detail::JsonFields&, Level&) {}

void write_scenery(detail::JsonWriter&, const Level&) {}

}  // namespace edgewise::store
