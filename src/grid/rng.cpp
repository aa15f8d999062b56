#include "edgewise/grid/rng.hpp"

#include <cassert>

#include "edgewise/grid/detail/numbers.hpp"

namespace edgewise {
namespace {

std::uint64_t hash_text(std::uint64_t hash, std::string_view text) {
    for (const char letter : text) hash = Rng(hash ^ static_cast<unsigned char>(letter)).bits();
    return hash;
}

}  // namespace

std::uint64_t seed_from_text(std::string_view text) {
    return detail::parse_number<std::uint64_t>(text).value_or(hash_text(0, text));
}

int Rng::below(int count) {
    assert(count > 0);
    const auto range = static_cast<std::uint32_t>(count);
    // Scale by multiplying, and redraw the few values that would favour some results.
    for (;;) {
        const std::uint64_t scaled = (bits() >> 32) * range;
        const auto fraction = static_cast<std::uint32_t>(scaled);
        if (fraction >= range || fraction >= (0U - range) % range) {
            return static_cast<int>(scaled >> 32);
        }
    }
}

Rng Rng::fork(std::string_view purpose) const {
    return Rng(hash_text(scramble(~state_), purpose));
}

}  // namespace edgewise
