// The places where a search can run. The source has one channel and is not empty.
#pragma once

#include <optional>

#include "minmax/minmax.hpp"

namespace xcore_kernels::minmax {

std::optional<Path> runOnCpu(const Context& context, const Request& request, const Inputs& inputs,
                             Result& result);
std::optional<Path> runOnOpenCl(const Context& context, const Request& request,
                                const Inputs& inputs, Result& result);

}  // namespace xcore_kernels::minmax
