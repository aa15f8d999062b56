#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace edgewise {

/// Scrambles 64 bits so that near inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/// Text that spells a whole number from 0 to 2^64 - 1 is that number; other text is hashed.
std::uint64_t seed_from_text(std::string_view text);

/// Seeded random numbers (SplitMix64) that are the same on every platform, unlike the standard
/// library's distributions. C++ leaves the order of function arguments open, so draw at most one
/// number in any one call's arguments.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// From 0 to count - 1, without bias. `count` must be positive.
    int below(int count);
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }

    /// A separate stream for one purpose. Drawing from it leaves this one as it is.
    Rng fork(std::string_view purpose) const;

    /// One element of a list that is not empty.
    template <class List>
    auto pick(const List& list) {
        return list[below(static_cast<int>(std::size(list)))];
    }

    template <class List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
            std::swap(list[last], list[below(last + 1)]);
        }
    }

    /// `Rng(state())` carries on where this one is.
    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace edgewise
