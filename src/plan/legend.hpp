#pragma once

#include <vector>

#include "plan/symbols.hpp"

namespace edgewise::plan {

/// The symbols that a plan has used, in order of first use.
class Legend {
public:
    /// Later symbols of the same name are ignored, as are any past what a reader would look
    /// through.
    void add(const Symbol& symbol);

    /// Lays them out in rows from (0,0), and returns the height taken. In the pen's units.
    double draw(const Pen& pen, double width) const;

private:
    std::vector<Symbol> symbols_;
};

}  // namespace edgewise::plan
