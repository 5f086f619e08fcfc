// 32F products whose sums are kept in 64F, and rounded once.
#pragma once

#include "base/context.hpp"
#include "gemm/product.hpp"

namespace xcore_kernels::gemm::cpu {

// K is not 0, and D may overlap anything.
Path multiplyWidened(const Context& context, const Product<float*>& product, Overlap overlap);

}  // namespace xcore_kernels::gemm::cpu
