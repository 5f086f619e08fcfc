// The choices that fix the order of each sum. chooseMethod sees only the shape and the target.
#pragma once

#include <cstdint>

#include "base/context.hpp"
#include "gemm/cpu/kernels.hpp"

namespace xcore_kernels::gemm::cpu {

struct Method {
    bool dots;        // lanes run along k instead of along the output's rows
    bool transposed;  // the output's transpose is what the kernels compute
    bool inRuns;      // of k, within a tile; see kRunDepth
    int slices;       // of k, summed separately and then added in order
    double cycles;    // a rough time on one core
};

template <class T>
Method chooseMethod(const Kernels<T>& kernels, const Shape& shape, const Overrides& overrides);

// Plain tiles give the same bits either way round, so that choice may also weigh the step of an
// operand with one row or column.
template <class T>
bool turnsForSteps(const Kernels<T>& kernels, const Product<T*>& product);

}  // namespace xcore_kernels::gemm::cpu
