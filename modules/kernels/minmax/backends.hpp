// The places where a search can run. The source has one channel and is not empty.
#pragma once

#include <optional>

#include "minmax/minmax.hpp"

namespace xcore_kernels::minmax {

Result runOnCpu(const Context& context, const Request& request, const Inputs& inputs);
std::optional<Result> runOnOpenCl(const Context& context, const Request& request,
                                  const Inputs& inputs);

}  // namespace xcore_kernels::minmax
