#include "edgewise/saves/catalogue_file.hpp"

namespace edgewise::game {

std::string_view built_in_catalogue_xml() {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): the build counts the bytes.
    static constexpr char bytes[] = {
#include "saves/catalogue.inc"
    };
    return {bytes, sizeof bytes};
}

const Catalogue& built_in_catalogue() {
    static const Catalogue catalogue = parse_catalogue(built_in_catalogue_xml()).value();
    return catalogue;
}

}  // namespace edgewise::game
