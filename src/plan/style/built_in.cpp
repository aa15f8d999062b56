#include "plan/style/built_in.hpp"

namespace edgewise {
namespace {

using Palette = std::initializer_list<std::pair<PlanRole, std::uint32_t>>;

void recolor(PlanStyle& style, Palette palette) {
    for (const auto& [role, rgb] : palette) style[role] = Color::rgb(rgb);
}

/// Every line in one colour, and every fill white. Routes keep theirs, to be told apart.
PlanStyle one_color_style(Color line) {
    using enum PlanRole;
    PlanStyle style;
    for (auto role = static_cast<int>(paper); role <= static_cast<int>(other_zone); ++role) {
        if (role < static_cast<int>(route_1) || role > static_cast<int>(route_4))
            style[static_cast<PlanRole>(role)] = line;
    }
    for (const PlanRole fill : {paper, floor, hallway, blank, stone, wood, pale_wood, glass, cloth,
                                gold, leaf, water, flame, steel}) {
        style[fill] = white;
    }
    style[shadow].a = 40;
    style[memory].a = 40;
    style.symbols = PlanStyle::Symbols::classic;
    style.wash = 0;
    style.font = "League Spartan, Futura, DejaVu Sans, sans-serif";
    return style;
}

PlanStyle ink_style() {
    using enum PlanRole;
    PlanStyle style;
    recolor(
        style,
        {{paper, 0xF5EEDD},   {rock, 0xE0D4B8},     {hatching, 0x2B231D},  {floor, 0xFFFCF3},
         {hallway, 0xFFFCF3}, {wall, 0x1E1814},     {ink, 0x1E1814},       {soft_ink, 0x5E5245},
         {blank, 0xFFFCF3},   {stone, 0xE2DCCD},    {wood, 0xCFA877},      {pale_wood, 0xEAD5AE},
         {glass, 0xCFE2E2},   {cloth, 0xBC7A6B},    {gold, 0xE5BC55},      {leaf, 0xB2C08C},
         {mud, 0x7A6444},     {water, 0xB7D2D3},    {chasm, 0x38302C},     {flame, 0xE8913F},
         {steel, 0xB4B9BA},   {magic, 0x6A4C8C},    {start, 0x47703F},     {danger, 0x962F25},
         {hero, 0x2F5580},    {iron_key, 0x47566B}, {brass_key, 0xA25A25}, {silver_key, 0x44868C},
         {gold_key, 0xB38A1C}});
    style[grid] = Color::rgb(0x5E5245, 130);
    style[shadow] = Color::rgb(0x4A3A26, 50);
    style[memory] = Color::rgb(0x5E5245, 60);
    style.symbols = PlanStyle::Symbols::drawn;
    style.rock = PlanStyle::Rock::hatched;
    style.grid = PlanStyle::Grid::dashes;
    style.wall_width = 0.13;
    style.grid_width = 0.018;
    style.wobble = 0.025;
    style.shadow = 0.17;
    style.rock_depth = 0.85;
    style.debris = 0.3;
    style.wash = 0.7;
    style.frame = true;
    style.font = "Vollkorn, Georgia, DejaVu Serif, serif";
    return style;
}

PlanStyle blue_style() {
    PlanStyle style = one_color_style(Color::rgb(0x2A72B5));
    style[PlanRole::grid].a = 150;
    recolor(style, {{PlanRole::water, 0xCFE3F5}, {PlanRole::chasm, 0x174A7C}});
    style.rock = PlanStyle::Rock::solid;
    style.wall_width = 0.12;
    style.line_weight = 1.2;
    style.grid_width = 0.02;
    style.frame = true;
    return style;
}

PlanStyle outline_style() {
    PlanStyle style = one_color_style(Color::rgb(0));
    style[PlanRole::grid].a = 70;
    recolor(style, {{PlanRole::rock, 0xFFFFFF}, {PlanRole::chasm, 0xFFFFFF}});
    style.rock = PlanStyle::Rock::none;
    style.wall_width = 0.06;
    style.grid_width = 0.015;
    style.line_weight = 0.6;
    return style;
}

}  // namespace

PlanStyle::PlanStyle() {
    using enum PlanRole;
    recolor(*this, {{paper, 0xF6F3EC},
                    {PlanRole::rock, 0xDDD6C6},
                    {floor, 0xFFFFFF},
                    {hallway, 0xF3F1EC},
                    {PlanRole::grid, 0x7C8794},
                    {wall, 0x23262D},
                    {ink, 0x23262D},
                    {soft_ink, 0x6B7280},
                    {blank, 0xFFFFFF},
                    {stone, 0xB9B5AB},
                    {wood, 0xE3B878},
                    {glass, 0xBFE3F5},
                    {cloth, 0xA23B72},
                    {gold, 0xF2C230},
                    {leaf, 0x9CC58A},
                    {magic, 0x7A4FC4},
                    {start, 0x23884B},
                    {danger, 0xC0392B},
                    {hero, 0x2563B8},
                    {mud, 0x8A6D3B},
                    {water, 0x3E8FD0},
                    {flame, 0xF08A24},
                    {steel, 0xC9D1DA},
                    {memory, 0x4A5568},
                    {pale_wood, 0xEBDCC3},
                    {route_1, 0xE4572E},
                    {route_2, 0x00869B},
                    {route_3, 0x8E44AD},
                    {route_4, 0x5B8C1A},
                    {iron_key, 0x3F5C8C},
                    {brass_key, 0xB5541B},
                    {silver_key, 0x1E9AA8},
                    {gold_key, 0xD19A00},
                    {other_key_1, 0xD64545},
                    {other_key_2, 0x2E9E5B},
                    {other_key_3, 0x9B4DCA},
                    {other_key_4, 0xD6459B},
                    {overgrown_zone, 0x4C9F70},
                    {flooded_zone, 0x4A7FC1},
                    {scorched_zone, 0xB5651D},
                    {other_zone, 0x9B59B6},
                    {hatching, 0x23262D},
                    {chasm, 0x23262D}});
    (*this)[PlanRole::grid].a = 70;
    (*this)[PlanRole::shadow] = Color::rgb(0x23262D, 40);
    (*this)[memory].a = 60;
}

PlanStyle plan::built_in_style(std::size_t index) {
    constexpr std::array<PlanStyle (*)(), plan_style_names.size()> makers{
        [] { return PlanStyle(); }, ink_style, blue_style, outline_style};
    return makers.at(index)();
}

}  // namespace edgewise
