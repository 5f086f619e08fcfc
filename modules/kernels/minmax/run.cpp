// Hands a search to the back end where its source lives.
#include "minmax/backends.hpp"

namespace xcore_kernels::minmax {

std::optional<Result> run(const Context& context, const Request& request, const Inputs& inputs) {
    if (inputs.src.empty()) return Result{{}, kEmptyPath};
    if (inputs.src.type.channels > 1) {
        Inputs scalars = inputs;
        spreadChannels(scalars.src);
        return run(context, request, scalars);
    }
    if (!inputs.src.onDevice()) return runOnCpu(context, request, inputs);
#ifdef XCORE_WITH_OPENCL
    return runOnOpenCl(context, request, inputs);
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::minmax
