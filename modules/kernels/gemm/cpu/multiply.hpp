// gemm in host memory.
#pragma once

#include <optional>

#include "base/context.hpp"
#include "gemm/batch.hpp"

namespace xcore_kernels::gemm::cpu {

// D may be C itself, and must not otherwise overlap an input. It always gives a path, in the type
// that run() returns, since a copy would stall a tiny call.
template <class T>
std::optional<Path> multiply(const Context& context, const Product<T*>& product);

// Alike products that overlap nothing, one after another. Their route is chosen once.
template <class T>
void multiplyRepeats(const Context& context, const Product<T*>& product, const Repeats& repeats);

// D may overlap anything.
template <class T>
Path multiplyViaCopy(const Context& context, const Product<T*>& product, Overlap overlap);

Path multiplyBatch(const Context& context, Batch& batch, Depth depth);

}  // namespace xcore_kernels::gemm::cpu
