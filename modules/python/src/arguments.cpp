#include "arguments.hpp"

#include <climits>

#include "base/error.hpp"

namespace xcore_python {

using xcore_kernels::Error;

double realOf(const char* name, nb::handle object) {
    // numpy's complex numbers would convert, and lose their imaginary part.
    const bool isComplex = !PyFloat_Check(object.ptr()) && !PyLong_Check(object.ptr()) &&
                           (PyComplex_Check(object.ptr()) ||
                            nb::isinstance(object, helper("numpy", "complexfloating")));
    double value = 0;
    if (isComplex || !nb::try_cast(object, value)) failOnKind(name, object, "a real number");
    return value;
}

int integerOf(const char* name, nb::handle object) {
    if (!PyIndex_Check(object.ptr())) failOnKind(name, object, "an integer");
    const Py_ssize_t value = PyNumber_AsSsize_t(object.ptr(), nullptr);
    if (value == -1 && PyErr_Occurred()) throw nb::python_error();
    if (value < INT_MIN || value > INT_MAX) {
        throw Error(Error::Cause::Value,
                    std::string(name) + " is " + nb::str(object).c_str() + "; it must fit 32 bits");
    }
    return static_cast<int>(value);
}

void failOnKind(const char* name, nb::handle object, const char* wanted) {
    const std::string kind =
        object.is_none() ? "None" : std::string("of type ") + nb::inst_name(object).c_str();
    throw Error(Error::Cause::Type, std::string(name) + " is " + kind + "; it must be " + wanted);
}

nb::handle helper(const char* module, const char* name) {
    return nb::module_::import_(module).attr(name);
}

}  // namespace xcore_python
