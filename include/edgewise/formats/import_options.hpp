#pragma once

#include <string>

namespace edgewise {

struct ImportOptions {
    std::string format{};  ///< By default it is told by the content.
};

}  // namespace edgewise
