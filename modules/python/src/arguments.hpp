// Arguments that are not arrays. They are converted here, so that an error can name them.
#pragma once

#include <nanobind/nanobind.h>

#include <string>

namespace xcore_python {

namespace nb = nanobind;

// Each throws Error.
double realOf(const char* name, nb::handle object);
int integerOf(const char* name, nb::handle object);

// As in "alpha is a str; it must be a real number".
[[noreturn]] void failOnKind(const char* name, nb::handle object, const char* wanted);

// A module's attribute, which that module keeps alive.
nb::handle helper(const char* module, const char* name);

// One of this package's, looked up once. A static's own lock could deadlock with the GIL.
#define XCORE_HELPER(module, name)                                \
    [] {                                                          \
        static nb::handle found;                                  \
        if (!found) found = helper("opencv_xcore." module, name); \
        return found;                                             \
    }()

}  // namespace xcore_python
