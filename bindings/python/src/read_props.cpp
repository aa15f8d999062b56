#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "values.hpp"

namespace edgewise::python {
namespace {

Value value_of(py::handle given, int depth);

Props props_of(py::handle given, int depth) {
    if (!py::hasattr(given, "keys")) refuse_type("a mapping", given);
    std::vector<Property> all;
    for (const auto& [key, each] : fields_of(given)) {
        Property property{{}, value_of(each, depth + 1)};
        read(key, property.name);
        all.push_back(std::move(property));
    }
    return Props(std::move(all));
}

Value value_of(py::handle given, int depth) {
    if (depth > limits::nesting) {
        refuse(fmt::format("it is nested deeper than the limit of {}", limits::nesting));
    }
    if (given.is_none()) return {};
    if (py::isinstance<py::bool_>(given)) return given.cast<bool>();
    if (py::isinstance<py::int_>(given)) {
        if (const auto number = whole_of<std::int64_t>(given)) return *number;
        if (const auto number = whole_of<std::uint64_t>(given)) return *number;
        refuse("an integer must fit in 64 bits");
    }
    if (py::isinstance<py::float_>(given)) {
        const auto number = given.cast<double>();
        if (!std::isfinite(number)) refuse("a file cannot hold a number that is not finite");
        return number;
    }
    if (py::isinstance<py::str>(given)) {
        std::string text;
        read(given, text);
        return text;
    }
    if (py::isinstance<py::list>(given) || py::isinstance<py::tuple>(given)) {
        Value::List list;
        for (const py::handle each : members_of(given, "a list")) {
            list.push_back(value_of(each, depth + 1));
        }
        return list;
    }
    if (py::hasattr(given, "keys")) return props_of(given, depth);
    // NumPy's arrays and scalars.
    if (py::hasattr(given, "tolist")) return value_of(given.attr("tolist")(), depth + 1);
    refuse_type("a value that JSON can hold", given);
}

}  // namespace

void read(py::handle given, Props& out) {
    out = props_of(given, 0);
}

}  // namespace edgewise::python
