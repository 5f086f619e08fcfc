// Settles how the output meets the inputs, and hands the product to a back end.
#include <type_traits>

#include "gemm/cpu/multiply.hpp"
#include "gemm/cpu/widened.hpp"
#include "gemm/operands.hpp"
#include "ocl/device_pointer.hpp"

#ifdef XCORE_WITH_OPENCL
#include "gemm/opencl/multiply.hpp"
#endif

namespace xcore_kernels::gemm {
namespace {

template <class Pointer>
Overlap overlapOf(const Product<Pointer>& product, const Inputs& inputs, const ArrayView& dst) {
    const bool onA = product.k > 0 && mayOverlap(dst, inputs.a);
    const bool onB = product.k > 0 && mayOverlap(dst, inputs.b);
    const bool onC = product.readsC() && !(product.c == product.d) && mayOverlap(dst, inputs.c);
    if (onC || (onA && onB)) return Overlap::Any;
    if (onA)
        return product.a == product.d && product.k == product.n ? Overlap::RowByRow : Overlap::Any;
    if (onB)
        return product.b == product.d && product.k == product.m ? Overlap::ColumnByColumn
                                                                : Overlap::Any;
    return Overlap::None;
}

template <class T>
std::optional<Path> runAs(const Context& context, const Plan& plan, const Inputs& inputs,
                          const ArrayView& dst) {
    if (!dst.onDevice()) {
        const Product<T*> product = productOf<T, T*>(plan, inputs, dst);
        const Overlap overlap = overlapOf(product, inputs, dst);
        if constexpr (std::is_same_v<T, float>) {
            if (plan.sumsInDouble && product.k > 0)
                return cpu::multiplyWidened(context, product, overlap);
        }
        if (overlap != Overlap::None) return cpu::multiplyViaCopy(context, product, overlap);
        return cpu::multiply(context, product);
    }
#ifdef XCORE_WITH_OPENCL
    const auto product = productOf<T, ocl::DevicePointer>(plan, inputs, dst);
    const bool borrows = anyBorrowsHostMemory({&dst, &inputs.a, &inputs.b, &inputs.c});
    return opencl::multiply(
        context, product,
        {plan.type.depth, overlapOf(product, inputs, dst) != Overlap::None, borrows});
#else
    return std::nullopt;
#endif
}

}  // namespace

std::optional<Path> run(const Context& context, const Plan& plan, const Inputs& inputs,
                        const ArrayView& dst) {
    if (plan.m == 0 || plan.n == 0) return kEmptyPath;
    return plan.type.depth == Depth::F32 ? runAs<float>(context, plan, inputs, dst)
                                         : runAs<double>(context, plan, inputs, dst);
}

}  // namespace xcore_kernels::gemm
