#include "wire.hpp"

namespace edgewise::js {

const std::vector<script::Class>& module_classes() {
    return script::classes();
}

}  // namespace edgewise::js
