// gemm in host memory.
#pragma once

#include "base/context.hpp"
#include "gemm/batch.hpp"

namespace xcore_kernels::gemm::cpu {

// D may be C itself, and must not otherwise overlap an input.
template <class T>
Path multiply(const Context& context, const Product<T*>& product);

// D may overlap anything.
template <class T>
Path multiplyViaCopy(const Context& context, const Product<T*>& product, Overlap overlap);

Path multiplyBatch(const Context& context, Batch& batch, Depth depth);

}  // namespace xcore_kernels::gemm::cpu
