#pragma once

#include "edgewise/gen/detail/theme_data.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise::gen {

/// Turns a theme's lines into text.
class Writer {
public:
    /// `fixed` has the words that the story has settled on already. It settles the others.
    Writer(const detail::ThemeData& theme, Props fixed, Rng& rng);

    /// One of the lines, or nothing if there are none. No line comes again before all have come.
    std::string write(const detail::Lines& lines);
    /// What "{worth}" stands for from now on.
    void set_worth(int coins);
    const Props& fixed() const { return fixed_; }

private:
    std::string expand(std::string_view line);
    std::string word(std::string name);

    const detail::ThemeData& theme_;
    Rng& rng_;
    Props fixed_;
    int worth_ = 0;
    std::map<const detail::Lines*, std::vector<int>> decks_;
};

}  // namespace edgewise::gen
