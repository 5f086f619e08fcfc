// The driver of the dot-product kernel, for one thread's share of a product.
#pragma once

#include "gemm/cpu/kernels.hpp"

namespace xcore_kernels::gemm::cpu {

// The product has at most tuning::kMaxDotRows rows. `isLone` is as in Dots.
template <class T>
void multiplyByDots(const Kernels<T>& kernels, const Product<T*>& product, bool isLone);

}  // namespace xcore_kernels::gemm::cpu
