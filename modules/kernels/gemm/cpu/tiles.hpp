// The loops around the microkernel, for one thread's share of a product.
#pragma once

#include "gemm/cpu/blocking.hpp"
#include "gemm/cpu/kernels.hpp"

namespace xcore_kernels::gemm::cpu {

template <class T>
void multiplyByTiles(const Kernels<T>& kernels, const Product<T*>& product,
                     const Blocking& blocking);

}  // namespace xcore_kernels::gemm::cpu
