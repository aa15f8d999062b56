#pragma once

#include <string>

/// One Python for the whole run, with edgewise and numpy imported. NumPy cannot be loaded twice.
namespace edgewise::bench::python {

/// Each throws if Python does.
void run(const std::string& code);
double number_from(const std::string& expression);

}  // namespace edgewise::bench::python
