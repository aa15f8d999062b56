#include "edgewise/store/detail/base64.hpp"

#include <array>

#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"

namespace edgewise::detail {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// -1 for a byte that is no digit.
constexpr auto base64_values = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) values[base64_digits[value]] = value;
    return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    std::size_t length = 0;
    std::uint32_t pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8 | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) {
            text[length++] = base64_digits[pending >> (bits - 6) & 63];
        }
    }
    if (bits > 0) text[length] = base64_digits[pending << (6 - bits) & 63];
    return text;
}

Result<std::string> from_base64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t pending = 0;
    int bits = 0;
    for (const char symbol : text) {
        const int value = base64_values[static_cast<unsigned char>(symbol)];
        if (value < 0) {
            if (std::string_view(" \t\r\n").find(symbol) != std::string_view::npos) continue;
            return fail(Error::Kind::syntax,
                        fmt::format("this is not base64: it holds {}", quote_symbol(symbol)));
        }
        pending = pending << 6 | value;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes.push_back(static_cast<char>(pending >> bits));
    }
    if (bits == 6) return fail(Error::Kind::syntax, "this base64 is cut off");
    return bytes;
}

}  // namespace edgewise::detail
