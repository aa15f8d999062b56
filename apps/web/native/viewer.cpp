// The module that the site opens with, which is half the size of the package.
#include "wire.hpp"

namespace edgewise::js {

const std::vector<script::Class>& module_classes() {
    return script::viewing_classes();
}

}  // namespace edgewise::js
