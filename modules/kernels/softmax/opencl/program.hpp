// What both OpenCL programs of the exp functions start from.
#pragma once

#include "ocl/sweep.hpp"

namespace xcore_kernels::softmax::opencl {

// With the constants that exp.cl needs.
ocl::ProgramId expProgram(const char* source, Depth depth);

}  // namespace xcore_kernels::softmax::opencl
