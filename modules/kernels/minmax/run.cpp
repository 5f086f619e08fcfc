// Hands a search to the back end where its source lives.
#include "minmax/backends.hpp"

namespace xcore_kernels::minmax {

std::optional<Path> run(const Context& context, const Request& request, const Inputs& inputs,
                        Result& result) {
    if (inputs.src.empty()) return kEmptyPath;
    if (inputs.src.type.channels > 1) {
        Inputs scalars = inputs;
        spreadChannels(scalars.src);
        return run(context, request, scalars, result);
    }
    if (!inputs.src.onDevice()) return runOnCpu(context, request, inputs, result);
#ifdef XCORE_WITH_OPENCL
    return runOnOpenCl(context, request, inputs, result);
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::minmax
