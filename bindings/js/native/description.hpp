#pragma once

#include "script/table.hpp"

namespace edgewise::js {

/// The table with its types and help, from which write-classes.ts makes the TypeScript.
script::Datum description_of(const std::vector<script::Class>& classes);

}  // namespace edgewise::js
