#pragma once

#include <string_view>

#include "edgewise/art/image.hpp"

namespace edgewise::play {

namespace ink {
inline constexpr Color night = Color::rgb(0x0B0A10);
inline constexpr Color panel = Color::rgb(0x17151F);
inline constexpr Color card = Color::rgb(0x242131);
inline constexpr Color raised = Color::rgb(0x39344D);
inline constexpr Color rim = Color::rgb(0x453F5C);
inline constexpr Color text = Color::rgb(0xE9E4D8);
inline constexpr Color faint = Color::rgb(0x9A94AB);
inline constexpr Color gold = Color::rgb(0xF2C14E);
inline constexpr Color red = Color::rgb(0xF0705F);
inline constexpr Color green = Color::rgb(0x7BCB6B);
inline constexpr Color blue = Color::rgb(0x74B2F2);
inline constexpr Color parchment = Color::rgb(0xEADCB8);
inline constexpr Color sepia = Color::rgb(0x33261A);
}  // namespace ink

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    int size = 14;  ///< In pixels.
    Color color = ink::text;
    bool bold = false;
    Align align = Align::left;
    bool wrap = false;  ///< From the top of its box. Otherwise one line, centred and cut to fit.
};

/// All that the screens need of a window system. Text is always plain text.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void box(Rect area, Color fill, Color rim, int radius) = 0;
    /// Stretched over the area, unfiltered.
    virtual void image(const Image& picture, Rect area) = 0;
    virtual void text(Rect area, std::string_view words, const TextStyle& style) = 0;
    virtual Size measure(std::string_view words, const TextStyle& style, int width) = 0;
};

}  // namespace edgewise::play
