// Rules on arguments that several operations share. Each throws Error.
#pragma once

#include "base/array_view.hpp"

namespace xcore_kernels {

struct NamedView {
    const char* name;
    const ArrayView& view;
};

[[noreturn]] void failOnMixedTypes(NamedView operand, NamedView model);

inline void checkSameType(NamedView operand, NamedView model) {
    if (operand.view.type != model.view.type) failOnMixedTypes(operand, model);
}

void checkSameShape(NamedView operand, NamedView model);

// The axis of the view, or one past them for its channels, that numpy would call `axis`. The view
// starts with `hiddenAxes` of size 1, which the user's array does not have.
int checkedAxis(const ArrayView& src, int axis, int hiddenAxes);

// For results that are pairs of 32-bit integers.
void checkSidesFitLocations(const ArrayView& src);

// An empty mask selects everything. Any other has one byte for each element of `model`.
void checkMask(const ArrayView& mask, NamedView model);

}  // namespace xcore_kernels
