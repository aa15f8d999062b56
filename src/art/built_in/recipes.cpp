#include "art/built_in/recipe.hpp"
#include "edgewise/grid/detail/names.hpp"

namespace edgewise {
namespace art {
namespace {

constexpr std::array<std::string_view, 4> recipe_names{"crypt", "ruins", "forge", "glacier"};

constexpr Ramp foliage{0x1C3A2C, 0x25573A, 0x3B8040, 0x5FA84A, 0x9BD464};
constexpr Ramp dark_rock{0x0F0D17, 0x171522, 0x1E1C2C, 0x262338, 0x302D44};
constexpr Ramp slag{0x1A1216, 0x5E1C1A, 0x2D2329, 0x41363A, 0x564A4B};
constexpr Ramp drift_ice{0x1B3260, 0x24407A, 0x3A68A0, 0x5E8CBE, 0x86AED4};
constexpr Ramp red_cloth{0x4A1528, 0x6B1C32, 0x8F2640, 0xB8343E, 0xDB4540};
constexpr Ramp blue_cloth{0x1A2250, 0x22306E, 0x2A408C, 0x3760B8, 0x4B92E6};

Recipe crypt_recipe() {
    return {
        .floor = {flagstones, {0x4A4450, 0x5C5662, 0x67616C, 0x716B75, 0x89838A}},
        .face = {bricks, {0x191628, 0x2C2945, 0x393657, 0x48466B, 0x686A90}},
        .top = {coping, {0x646A8C, 0x7880A0, 0x828BAA, 0x8C96B3, 0xAEB8CE}},
        .outside = {bedrock, {0x0F0D17, 0x14121E, 0x1C1A29, 0x262338, 0x333049}},
        .vault = {0x2A1230, 0x451C48, 0x5A2658, 0x6A2F66, 0x9A5590},
        .bushes = {{"mushrooms", {0x1C3A44, 0x22606E, 0x2F8E96, 0x4CC2B8, 0xA0F0DC}},
                   {"fern", foliage}},
        .outer_bushes = {{"boulder", dark_rock}, {"pebbles", dark_rock}, {"crystals", dark_rock}},
        .hangings = {{"banner", red_cloth}, {"niche"}},
    };
}

Recipe ruins_recipe() {
    return {
        .wall_style = WallStyle::strips,
        .floor = {cobbles, {0xA88A62, 0xBFA174, 0xCBAF80, 0xD5BB8E, 0xE8D4A8}},
        .face = {bricks, {0x5E4038, 0x8C5E48, 0xA87255, 0xBD8762, 0xD9A87C}},
        .top = {coping, {0xC4B296, 0xDDD0B8, 0xEEE4CE, 0xF7F0DE, 0xFFFBEE}},
        .outside = {meadow, {0x2C5A34, 0x3F7A3E, 0x4E8F45, 0x68A850, 0x9BD464}},
        .vault = {0x12384A, 0x1B5468, 0x246C80, 0x2E7F92, 0x6CB8C0},
        .bushes = {{"bush", foliage}, {"fern", foliage}},
        .outer_bushes = {{"tree", foliage},
                         {"bush", foliage},
                         {"pine", {0x14302C, 0x1A4238, 0x245A42, 0x33744A, 0x529654}}},
    };
}

Recipe forge_recipe() {
    return {
        .floor = {plates, {0x453A3A, 0x5E514C, 0x695B54, 0x74655C, 0x948272}},
        .face = {ashlar, {0x24121A, 0x55262A, 0x6E322E, 0x874236, 0xB06444}},
        .top = {coping, {0x1C1620, 0x282230, 0x302938, 0x383040, 0x5E5468}},
        .outside = {lava, {0x4A1418, 0x701A18, 0x9A2616, 0xD4521A, 0xFFA632}},
        .vault = {0x0F2422, 0x173A34, 0x1F4C42, 0x285C4E, 0x4E8C74},
        .bushes = {{"crystals", {0x4A1528, 0x7A1E28, 0xC23A26, 0xF27A2A, 0xFFD060}},
                   {"snag", {0x1A1216, 0x3A2C2C, 0x5A4640, 0x7A6256, 0x9A8270}}},
        .outer_bushes = {{"boulder", slag}, {"floe", slag}, {"pebbles", slag}},
        .hangings = {{"grate"}, {"banner", {0x1A1216, 0x1F181E, 0x251C22, 0x392C31, 0x564A4B}}},
    };
}

Recipe glacier_recipe() {
    return {
        .floor = {ice_sheet, {0x6F9DC0, 0x7FB0D0, 0x8CBDD9, 0x9AC9E1, 0xD4F0F8}},
        .face = {ashlar, {0x24407A, 0x35609E, 0x4578B6, 0x5C94CC, 0xA4D8F0}},
        .top = {drifts, {0x7F9CC4, 0xD2E2F2, 0xE6F0F9, 0xF4F9FD, 0xFFFFFF}},
        .outside = {waves, {0x0C1630, 0x111F40, 0x15284E, 0x203C68, 0x3C6494}},
        .vault = {0x1E1844, 0x30286A, 0x3E3484, 0x4A4098, 0x8078C8},
        .bushes = {{"crystals", {0x30286A, 0x4A4098, 0x7A6CD8, 0xA8A4F4, 0xE8E8FF}},
                   {"pine", {0x14302C, 0x1A4248, 0x28645C, 0x4A8C7C, 0xE6F0F9}}},
        .outer_bushes = {{"floe", drift_ice}, {"pebbles", drift_ice}, {"boulder", drift_ice}},
        .hangings = {{"banner", blue_cloth},
                     {"vines", {0x7F9CC4, 0x8CBDD9, 0xA4D8F0, 0xD4F0F8, 0xFFFFFF}}},
        .torch_light = Color::rgb(0xFFD890, 120),
    };
}

template <Recipe (*Make)()>
const Biome* made_once(std::string_view name) {
    static const Biome biome = make_biome(name, Make());
    return &biome;
}

}  // namespace
}  // namespace art

std::span<const std::string_view> built_in_biome_names() {
    return art::recipe_names;
}

const Biome* built_in_biome(std::string_view name) {
    constexpr std::array<const Biome* (*)(std::string_view), art::recipe_names.size()> makers{
        art::made_once<art::crypt_recipe>, art::made_once<art::ruins_recipe>,
        art::made_once<art::forge_recipe>, art::made_once<art::glacier_recipe>};
    const std::optional<std::size_t> index =
        name.empty() ? 0 : detail::find_name(art::recipe_names, name);
    return index ? makers[*index](art::recipe_names[*index]) : nullptr;
}

}  // namespace edgewise
