#include "edgewise/grid/color.hpp"

#include <charconv>

#include <fmt/core.h>

namespace edgewise {

std::string to_string(Color color) {
    const std::string rgb = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? rgb : fmt::format("{}{:02x}", rgb, color.a);
}

std::optional<Color> parse_color(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return std::nullopt;
    const char* begin = text.data();
    const char* end = begin + text.size();
    std::uint32_t hex = 0;
    if (std::from_chars(begin + 1, end, hex, 16).ptr != end) return std::nullopt;
    return text.size() == 7 ? Color::rgb(hex)
                            : Color::rgb(hex >> 8, static_cast<std::uint8_t>(hex));
}

}  // namespace edgewise
