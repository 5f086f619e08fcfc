// The known problem that a tensor route must solve before it is trusted with a user's.
#pragma once

#include <functional>

#include "gemm/opencl/job.hpp"

namespace xcore_kernels::gemm::opencl {

using Route = std::function<void(const Job&, const DeviceProduct&)>;

// Tries `route` the first time that `program` is asked about. Throws Unavailable if that failed.
void requireTrial(const Job& job, const ocl::ProgramId& program, const char* name,
                  const Route& route);

}  // namespace xcore_kernels::gemm::opencl
