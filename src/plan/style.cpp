#include "edgewise/plan/detail/style.hpp"

namespace edgewise::detail {

PlanStyle::PlanStyle() {
    using enum PlanRole;
    static constexpr auto usual = std::to_array<std::pair<PlanRole, std::uint32_t>>({
        {paper, 0xF6F3EC},        {rock, 0xDDD6C6},
        {floor, 0xFFFFFF},        {hallway, 0xF3F1EC},
        {grid, 0x7C8794},         {wall, 0x23262D},
        {ink, 0x23262D},          {soft_ink, 0x6B7280},
        {blank, 0xFFFFFF},        {stone, 0xB9B5AB},
        {wood, 0xE3B878},         {glass, 0xBFE3F5},
        {cloth, 0xA23B72},        {gold, 0xF2C230},
        {leaf, 0x9CC58A},         {magic, 0x7A4FC4},
        {start, 0x23884B},        {danger, 0xC0392B},
        {hero, 0x2563B8},         {mud, 0x8A6D3B},
        {water, 0x3E8FD0},        {flame, 0xF08A24},
        {steel, 0xC9D1DA},        {memory, 0x4A5568},
        {pale_wood, 0xEBDCC3},    {route_1, 0xE4572E},
        {route_2, 0x00869B},      {route_3, 0x8E44AD},
        {route_4, 0x5B8C1A},      {iron_key, 0x3F5C8C},
        {brass_key, 0xB5541B},    {silver_key, 0x1E9AA8},
        {gold_key, 0xD19A00},     {other_key_1, 0xD64545},
        {other_key_2, 0x2E9E5B},  {other_key_3, 0x9B4DCA},
        {other_key_4, 0xD6459B},  {overgrown_zone, 0x4C9F70},
        {flooded_zone, 0x4A7FC1}, {scorched_zone, 0xB5651D},
        {other_zone, 0x9B59B6},
    });
    for (const auto& [role, rgb] : usual) (*this)[role] = Color::rgb(rgb);
    (*this)[grid].a = 70;
    (*this)[memory].a = 60;
}

}  // namespace edgewise::detail
