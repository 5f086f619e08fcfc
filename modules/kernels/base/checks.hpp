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

// An empty mask selects everything. Any other has one byte for each element of `model`.
void checkMask(const ArrayView& mask, NamedView model);

}  // namespace xcore_kernels
