#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "nav/zeroed_array.hpp"

namespace edgewise::nav {

static_assert(std::endian::native == std::endian::little, "lanes are read at byte offsets");

/// One long row of bits, in which the next set bit either way is found by counting zeros.
class BitLane {
public:
    BitLane() = default;
    explicit BitLane(std::size_t bits) : words_(bits / 64 + 3) {}

    std::uint64_t& word(std::size_t index) { return words_[index + 1]; }
    std::uint64_t word(std::size_t index) const { return words_[index + 1]; }
    bool test(std::size_t at) const { return ((words_[at / 64 + 1] >> (at & 63)) & 1) != 0; }
    void set(std::size_t at) { word(at / 64) |= std::uint64_t{1} << (at & 63); }
    void flip(std::size_t at) { word(at / 64) ^= std::uint64_t{1} << (at & 63); }

    /// The first set bit from `at` on. There must be one.
    std::size_t next(std::size_t at) const {
        for (;; at += 56) {
            const std::uint64_t ahead = load(at / 8 + 8) >> (at & 7);
            if (ahead != 0) return at + std::countr_zero(ahead);
        }
    }

    /// The last set bit up to `at`. There must be one.
    std::size_t previous(std::size_t at) const {
        for (;; at -= 56) {
            const std::uint64_t behind = load(at / 8 + 1) << (~at & 7);
            if (behind != 0) return at - std::countl_zero(behind);
        }
    }

private:
    /// Reading at any byte sees 56 bits or more at once, wherever the words happen to divide.
    std::uint64_t load(std::size_t byte) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(words_.data()) + byte, sizeof bits);
        return bits;
    }

    ZeroedArray<std::uint64_t> words_;  ///< With a spare word at each end.
};

}  // namespace edgewise::nav
