// Each adds one family of functions to the module.
#pragma once

#include "arguments.hpp"

namespace xcore_python {

void addGemm(nb::module_& module);
void addAccumulate(nb::module_& module);
void addMinMax(nb::module_& module);
void addSoftmax(nb::module_& module);
void addMatmul(nb::module_& module);
void addPeaks(nb::module_& module);
void addTopK(nb::module_& module);

// None gets past nanobind, so that the function can say what is wrong with it.
inline auto required(const char* name) { return nb::arg(name).none(); }

template <class Value>
auto optional(const char* name, Value&& usual) {
    return nb::arg(name).none() = std::forward<Value>(usual);
}

}  // namespace xcore_python
