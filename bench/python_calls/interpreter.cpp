#include "interpreter.hpp"

#include <stdexcept>

#include <Python.h>

#include "python_paths.hpp"

namespace edgewise::bench::python {
namespace {

void start_interpreter() {
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    PyConfig_SetBytesString(&config, &config.program_name, EDGEWISE_PYTHON_PROGRAM);
    const PyStatus status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    if (PyStatus_Exception(status) != 0) Py_ExitStatusException(status);
    PyRun_SimpleString("import sys; sys.path.insert(0, r'" EDGEWISE_PYTHON_PACKAGES
                       "'); import edgewise, numpy");
}

}  // namespace

void run(const std::string& code) {
    if (Py_IsInitialized() == 0) start_interpreter();
    if (PyRun_SimpleString(code.c_str()) != 0) throw std::runtime_error("Python failed: " + code);
}

double number_from(const std::string& expression) {
    run("number = float(" + expression + ")");
    PyObject* globals = PyModule_GetDict(PyImport_AddModule("__main__"));
    return PyFloat_AsDouble(PyDict_GetItemString(globals, "number"));
}

}  // namespace edgewise::bench::python
