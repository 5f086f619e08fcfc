// Checks a batch, and hands it to the back end where its output lives.
#include "gemm/matmul.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"
#include "gemm/batch.hpp"
#include "gemm/cpu/multiply.hpp"

#ifdef XCORE_WITH_OPENCL
#include "gemm/opencl/multiply.hpp"
#endif

namespace xcore_kernels::gemm {

Plan planBatch(const ArrayView& a, const ArrayView& b, int flags, ArrayView& result) {
    if ((flags & ~(kTransposeA | kTransposeB)) != 0) {
        throw Error(Error::Cause::Value, "flags is " + std::to_string(flags) +
                                             "; it must combine only GEMM_1_T and GEMM_2_T");
    }
    Inputs matrices;
    takeMatrix(a, matrices.a);
    takeMatrix(b, matrices.b);
    matrices.aName = a.dims > 2 ? "each matrix of a" : "a";
    matrices.bName = b.dims > 2 ? "each matrix of b" : "b";
    const Plan each = plan(matrices, 1, 0, flags);

    const int dims = std::max(a.dims, b.dims);
    for (int axis = 0; axis < dims - 2; ++axis) {
        const int64_t ofA = sizeAlong(a, axis, dims), ofB = sizeAlong(b, axis, dims);
        if (ofA != ofB && ofA != 1 && ofB != 1) {
            throw Error(Error::Cause::Size,
                        "a is " + shapeText(a) + " and b is " + shapeText(b) +
                            "; before the last two axes, their sizes must be equal or 1");
        }
        result.shape[axis] = ofA == 1 ? ofB : ofA;
    }
    result.type = each.type;
    result.dims = dims;
    result.shape[dims - 2] = each.m;
    result.shape[dims - 1] = each.n;
    return each;
}

std::optional<Path> runBatch(const Context& context, const Plan& plan, const ArrayView& a,
                             const ArrayView& b, const ArrayView& dst) {
    if (dst.empty()) return kEmptyPath;
    if (matricesIn(dst) == 1) {
        Inputs matrices;
        ArrayView output;
        takeMatrix(a, matrices.a);
        takeMatrix(b, matrices.b);
        takeMatrix(dst, output);
        return run(context, plan, matrices, output);
    }
    Batch batch(plan, a, b, dst);
    if (!dst.onDevice()) return cpu::multiplyBatch(context, batch, plan.type.depth);
#ifdef XCORE_WITH_OPENCL
    return opencl::multiplyBatch(context, batch, plan.type.depth,
                                 anyBorrowsHostMemory({&a, &b, &dst}));
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::gemm
