// Hands a call to the back end where its data lives.
#include "softmax/backends.hpp"
#include "softmax/extended.hpp"

namespace xcore_kernels::softmax {

std::optional<Path> run(const Context& context, const Plan& plan, const ArrayView& src,
                        const ArrayView& dst) {
    if (dst.empty()) return kEmptyPath;
    if (!dst.onDevice()) {
        return (plan.isElementwise() ? cpu::mapElements : cpu::normalize)(context, plan, src, dst);
    }
#ifdef XCORE_WITH_OPENCL
    return (plan.isElementwise() ? opencl::mapElements : opencl::normalize)(context, plan, src,
                                                                            dst);
#else
    return std::nullopt;
#endif
}

std::optional<Path> sumExp(const Context& context, const ArrayView& src, ExtFloat& sum) {
    Total total{0, 0};
    std::optional<Path> path;
    if (src.empty()) {
        path = kEmptyPath;
    } else if (!src.onDevice()) {
        path = cpu::sum(context, src, total);
    } else {
#ifdef XCORE_WITH_OPENCL
        path = opencl::sum(context, src, total);
#endif
    }
    sum = extendedOf(total.max, total.multiple);
    return path;
}

}  // namespace xcore_kernels::softmax
