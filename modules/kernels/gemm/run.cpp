// Turns a plan and its views into a Product, settles aliasing, and hands it to a back end.
#include <type_traits>

#include "gemm/cpu/multiply.hpp"
#include "gemm/gemm.hpp"
#include "gemm/product.hpp"
#include "ocl/device_pointer.hpp"

#ifdef XCORE_WITH_OPENCL
#include "gemm/opencl/multiply.hpp"
#endif

namespace xcore_kernels::gemm {
namespace {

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
    return {plan.m,
            plan.n,
            plan.readsFactors() ? plan.k : 0,
            parts,
            operand(plan.readsFactors(), inputs.a, kTransposeA),
            operand(plan.readsFactors(), inputs.b, kTransposeB),
            operand(plan.readsC(), inputs.c, kTransposeC),
            operand(true, dst, 0),
            plan.alpha,
            plan.beta};
}

// Each element of C is read just before the same element of D is written, so D may be C itself.
template <class Pointer>
bool clobbersInput(const Product<Pointer>& product, const Inputs& inputs, const ArrayView& dst) {
    if (product.k > 0 && (mayOverlap(dst, inputs.a) || mayOverlap(dst, inputs.b))) return true;
    return product.readsC() && !(product.c == product.d) && mayOverlap(dst, inputs.c);
}

template <class T>
std::optional<Path> runAs(const Context& context, const Plan& plan, const Inputs& inputs,
                          const ArrayView& dst) {
    if (!dst.onDevice()) {
        const Product<T*> product = productOf<T, T*>(plan, inputs, dst);
        if (clobbersInput(product, inputs, dst)) return cpu::multiplyViaCopy(context, product);
        return cpu::multiply(context, product);
    }
#ifdef XCORE_WITH_OPENCL
    const auto product = productOf<T, ocl::DevicePointer>(plan, inputs, dst);
    // The owner of borrowed memory may change or free it as soon as this call returns.
    const bool borrows = dst.borrowsHostMemory() || inputs.a.borrowsHostMemory() ||
                         inputs.b.borrowsHostMemory() || inputs.c.borrowsHostMemory();
    return opencl::multiply(context, product,
                            {plan.type.depth, clobbersInput(product, inputs, dst), borrows});
#else
    return std::nullopt;
#endif
}

}  // namespace

std::optional<Path> run(const Context& context, const Plan& plan, const Inputs& inputs,
                        const ArrayView& dst) {
    if (plan.m == 0 || plan.n == 0) return Path{"cpu", "empty", "none"};
    return plan.type.depth == Depth::F32 ? runAs<float>(context, plan, inputs, dst)
                                         : runAs<double>(context, plan, inputs, dst);
}

}  // namespace xcore_kernels::gemm
