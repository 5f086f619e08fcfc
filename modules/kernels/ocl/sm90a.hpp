// Hopper's wgmma, and more than 48 KB of local memory, need the target sm_90a, for which NVIDIA's
// OpenCL compiler has no option. Its binaries are PTX text, though. So a program emits such lines
// as comments that start with "//sm90a ", and is loaded again with them uncommented. None of that
// is documented, so such a program must pass a trial before it is used.
#pragma once

#include <string>

namespace xcore_kernels::ocl {

// Empty if `binary` is not PTX for sm_90.
std::string retargetToSm90a(std::string binary);

}  // namespace xcore_kernels::ocl
