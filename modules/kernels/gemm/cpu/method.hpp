// The choices that fix the order of each sum. They see the shape and the SIMD width, nothing else.
#pragma once

#include <cstdint>

#include "base/context.hpp"
#include "gemm/product.hpp"

namespace xcore_kernels::gemm::cpu {

struct Method {
    bool dots;        // lanes run along k instead of along the output's rows
    bool transposed;  // the output's transpose is what the kernels compute
    int slices;       // of k, summed separately and then added in order
    double cycles;    // a rough time on one core
};

Method chooseMethod(const Shape& shape, int64_t lanes, const Overrides& overrides);

}  // namespace xcore_kernels::gemm::cpu
