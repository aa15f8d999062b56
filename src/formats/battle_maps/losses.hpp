#pragma once

#include <cstdint>

#include "edgewise/formats/convert.hpp"

namespace edgewise::formats::battle {

/// Counts what a reader drops or approximates, so that a file of many maps says each thing once.
class Losses {
public:
    void count(std::int64_t count, std::string_view what);
    /// For what deserves a sentence of its own, such as a missing picture. Past the first few,
    /// they are only counted as `what`.
    void name(std::string sentence, std::string_view what);
    void add(const Losses& other);

    /// In the order in which each first came up.
    void report_to(Warnings& warnings) const;

private:
    struct Kind {
        std::string what;
        std::vector<std::string> sentences{};
        std::int64_t count = 0;
    };
    Kind& kind(std::string_view what);

    std::vector<Kind> kinds_;
};

}  // namespace edgewise::formats::battle
