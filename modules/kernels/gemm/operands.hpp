// Turns a plan and its views into a Product.
#pragma once

#include <type_traits>

#include "gemm/gemm.hpp"
#include "gemm/product.hpp"

namespace xcore_kernels::gemm {

template <class T, class Pointer>
inline Matrix<Pointer> matrixOf(const ArrayView& view, int parts, bool transposed) {
    constexpr auto kBytes = static_cast<int64_t>(sizeof(T));
    Matrix<Pointer> matrix;
    if constexpr (std::is_pointer_v<Pointer>) {
        matrix.data = static_cast<T*>(view.host);
    } else {
        matrix.data = {view.buffer, view.offset / kBytes};
    }
    // The stride of an axis of one element is arbitrary, so let it count as contiguous.
    matrix.rowStep = view.shape[0] == 1 ? parts : view.strides[0] / kBytes;
    matrix.colStep = view.shape[1] == 1 ? parts : view.strides[1] / kBytes;
    return transposed ? matrix.transposed() : matrix;
}

template <class T, class Pointer>
inline Product<Pointer> productOf(const Plan& plan, const Inputs& inputs, const ArrayView& dst) {
    const int parts = plan.type.channels;
    const auto operand = [&](bool read, const ArrayView& view, int flag) {
        return read ? matrixOf<T, Pointer>(view, parts, (plan.flags & flag) != 0)
                    : Matrix<Pointer>{};
    };
    Product<Pointer> product{plan.m,
                             plan.n,
                             plan.readsFactors() ? plan.k : 0,
                             parts,
                             operand(plan.readsFactors(), inputs.a, kTransposeA),
                             operand(plan.readsFactors(), inputs.b, kTransposeB),
                             operand(plan.readsC(), inputs.c, kTransposeC),
                             operand(true, dst, 0),
                             plan.alpha,
                             plan.beta};
    if (plan.readsC()) {
        const int rowAxis = (plan.flags & kTransposeC) != 0 ? 1 : 0;
        if (inputs.c.shape[rowAxis] != plan.m) product.c.rowStep = 0;
        if (inputs.c.shape[1 - rowAxis] != plan.n) product.c.colStep = 0;
    }
    return product;
}

}  // namespace xcore_kernels::gemm
