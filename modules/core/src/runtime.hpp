// What OpenCV lends the kernels, and how their outcome reaches the caller.
#pragma once

#include "base/context.hpp"
#include "base/error.hpp"
#include "opencv_shim.hpp"

namespace cv::xcore {

const kernels::Context& hostContext();

// With this thread's OpenCL queue. Only while cv::ocl::useOpenCL().
kernels::Context deviceContext();

// Process-wide. Only tests change them, and only between calls.
kernels::Overrides& overridesForTests();

void recordPath(const kernels::Path& path);

// Raises the cv::Exception that matches, on behalf of `function`.
[[noreturn]] void raise(const kernels::Error& error, const char* function);

}  // namespace cv::xcore
