// Hands a search to the back end where its data lives.
#include "base/error.hpp"
#include "topk/backends.hpp"

namespace xcore_kernels::topk {

std::optional<Path> run(const Context& context, const Plan& plan, const ArrayView& src,
                        const Outputs& outputs) {
    const auto& [values, indices] = outputs;
    if (values.empty() && indices.empty()) return kEmptyPath;
    if (!values.empty() && !indices.empty() && mayOverlap(values, indices))
        throw Error(Error::Cause::Value,
                    "values and indices overlap or interleave; each needs its own memory");

    Job job{
        {src.type.depth, (plan.flags & kSmallest) != 0}, plan.k, plan.axis, {src, values, indices}};
    if (src.type.channels > 1) {
        // Even the one channel of an output with k = 1 becomes an axis.
        for (ArrayView& view : job.views) {
            if (view.dims > 0) addChannelAxis(view);
        }
    }
    if (!src.onDevice()) return runOnCpu(context, job);
#ifdef XCORE_WITH_OPENCL
    return runOnOpenCl(context, job);
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::topk
