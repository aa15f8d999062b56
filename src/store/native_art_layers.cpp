#include "edgewise/map/art_layers.hpp"
#include "store/native_looks.hpp"

namespace edgewise::store {

void read_art_layers(detail::JsonFields&, Level&) {}

void write_art_layers(detail::JsonWriter&, const Level&) {}

}  // namespace edgewise::store
