#include "fuzz/engine/mutate.hpp"

#include <array>
#include <vector>

namespace edgewise::fuzz {
namespace {

using Parts = std::vector<std::string_view>;

constexpr auto telling_values = std::to_array<std::string_view>({"0",
                                                                 "-1",
                                                                 "0.5",
                                                                 "-0.0",
                                                                 "1e-300",
                                                                 "1e300",
                                                                 "63",
                                                                 "64",
                                                                 "65",
                                                                 "255",
                                                                 "256",
                                                                 "8193",
                                                                 "16385",
                                                                 "65536",
                                                                 "999999",
                                                                 "1000000",
                                                                 "-1000000",
                                                                 "1000001",
                                                                 "2000000000",
                                                                 "2147483647",
                                                                 "-2147483648",
                                                                 "4294967295",
                                                                 "9223372036854775807",
                                                                 "18446744073709551615",
                                                                 "nan",
                                                                 "inf",
                                                                 "null",
                                                                 "true",
                                                                 "\"\"",
                                                                 "[]",
                                                                 "{}"});

Parts runs_of(std::string_view text, std::string_view letters) {
    Parts parts;
    for (std::size_t end = 0, start = 0;
         (start = text.find_first_of(letters, end)) != std::string_view::npos;) {
        end = text.find_first_not_of(letters, start);
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

/// From each opener to its closer.
Parts enclosed(std::string_view text, char opener, char closer) {
    Parts parts;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == closer && !open.empty()) {
            parts.push_back(text.substr(open.back(), at + 1 - open.back()));
            open.pop_back();
        } else if (text[at] == opener) {
            open.push_back(at);
        }
    }
    return parts;
}

std::string with_part(std::string_view text, std::string_view part, std::string_view instead) {
    return std::string(text).replace(part.data() - text.data(), part.size(), instead);
}

std::optional<std::string> change_number(std::string_view text, Rng& rng) {
    const Parts numbers = runs_of(text, "-.0123456789");
    if (numbers.empty()) return std::nullopt;
    const std::string instead = rng.percent(50) ? std::string(rng.pick(telling_values))
                                                : std::to_string(rng.between(-2, 12));
    return with_part(text, rng.pick(numbers), instead);
}

/// Repeats, drops or replaces one of the parts.
std::optional<std::string> change_part(std::string_view text, const Parts& parts,
                                       std::string_view separator, Rng& rng) {
    if (parts.empty()) return std::nullopt;
    const std::string_view part = rng.pick(parts);
    const std::string_view other = rng.pick(parts);
    const std::array<std::string, 4> choices{std::string(part).append(separator).append(part),
                                             std::string(rng.pick(telling_values)), "",
                                             std::string(other)};
    return with_part(text, part, rng.pick(choices));
}

}  // namespace

std::optional<std::string> mutate(std::string_view text, Rng& rng) {
    switch (rng.below(10)) {
        case 0:
        case 1:
        case 2: return change_number(text, rng);
        case 3: return change_part(text, enclosed(text, '"', '"'), ",", rng);
        case 4:
            return text.starts_with('<') ? change_part(text, enclosed(text, '<', '>'), "", rng)
                                         : change_part(text, enclosed(text, '{', '}'), ",", rng);
        case 5:
            return text.starts_with('{') ? change_part(text, enclosed(text, '[', ']'), ",", rng)
                                         : change_part(text, enclosed(text, '\n', '\n'), "", rng);
        default: return std::nullopt;
    }
}

}  // namespace edgewise::fuzz
