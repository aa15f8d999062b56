#pragma once

#include <array>

#include "plan/drawing.hpp"

/// No symbol depends on colour alone, so a plan also prints in grey.
namespace edgewise::plan::palette {

inline constexpr Color paper = Color::rgb(0xF6F3EC);
inline constexpr Color rock = Color::rgb(0xDDD6C6);
inline constexpr Color floor = white;
inline constexpr Color hallway = Color::rgb(0xF3F1EC);
inline constexpr Color grid = Color::rgb(0x7C8794, 70);
inline constexpr Color ink = Color::rgb(0x23262D);
inline constexpr Color soft_ink = Color::rgb(0x6B7280);
inline constexpr Color stone = Color::rgb(0xB9B5AB);
inline constexpr Color wood = Color::rgb(0xE3B878);
inline constexpr Color glass = Color::rgb(0xBFE3F5);
inline constexpr Color cloth = Color::rgb(0xA23B72);
inline constexpr Color gold = Color::rgb(0xF2C230);
inline constexpr Color leaf = Color::rgb(0x9CC58A);
inline constexpr Color magic = Color::rgb(0x7A4FC4);
inline constexpr Color start = Color::rgb(0x23884B);
inline constexpr Color danger = Color::rgb(0xC0392B);
inline constexpr Color hero = Color::rgb(0x2563B8);
inline constexpr Color mud = Color::rgb(0x8A6D3B);
inline constexpr Color water = Color::rgb(0x3E8FD0);
inline constexpr Color flame = Color::rgb(0xF08A24);
inline constexpr Color steel = Color::rgb(0xC9D1DA);
inline constexpr Color memory = Color::rgb(0x4A5568, 60);

inline constexpr std::array routes{Color::rgb(0xE4572E), Color::rgb(0x00869B), Color::rgb(0x8E44AD),
                                   Color::rgb(0x5B8C1A)};
/// Iron, brass, silver and gold, then those for any other key.
inline constexpr std::array keys{Color::rgb(0x3F5C8C), Color::rgb(0xB5541B), Color::rgb(0x1E9AA8),
                                 Color::rgb(0xD19A00), Color::rgb(0xD64545), Color::rgb(0x2E9E5B),
                                 Color::rgb(0x9B4DCA), Color::rgb(0xD6459B)};
/// Overgrown, flooded and scorched, then that for any other theme.
inline constexpr std::array zones{Color::rgb(0x4C9F70), Color::rgb(0x4A7FC1), Color::rgb(0xB5651D),
                                  Color::rgb(0x9B59B6)};

inline constexpr double wall_width = 0.14;
inline constexpr double fine_width = 0.04;
inline constexpr Paint grid_paint{.line = grid, .width = 0.025, .ends = Paint::Ends::flat};
inline constexpr Paint wall_paint{.line = ink, .width = wall_width, .ends = Paint::Ends::square};

}  // namespace edgewise::plan::palette
