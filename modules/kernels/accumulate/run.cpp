// Hands an accumulation to the back end where its accumulator lives.
#include "accumulate/backends.hpp"

namespace xcore_kernels::accumulate {

std::optional<Path> run(const Context& context, const Plan& plan, const Inputs& inputs,
                        const ArrayView& dst) {
    if (inputs.src.empty()) return kEmptyPath;
    const Views views{dst, inputs.src, inputs.factor, inputs.mask};
    if (!dst.onDevice()) return runOnCpu(context, plan, views);
#ifdef XCORE_WITH_OPENCL
    return runOnOpenCl(context, plan, views);
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::accumulate
