// dst = op(a) * op(b) for each matrix of a batch. The contract is in doc/matmul.md.
#pragma once

#include "gemm/gemm.hpp"

namespace xcore_kernels::gemm {

// The last two axes are a matrix, and the others are broadcast as in numpy. Returns the plan of one
// product, and gives `result` the output's type and shape. Throws Error if there is none.
Plan planBatch(const ArrayView& a, const ArrayView& b, int flags, ArrayView& result);

// As run().
std::optional<Path> runBatch(const Context& context, const Plan& plan, const ArrayView& a,
                             const ArrayView& b, const ArrayView& dst);

}  // namespace xcore_kernels::gemm
