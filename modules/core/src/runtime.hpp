// What OpenCV lends the kernels, and how their outcome reaches the caller.
#pragma once

#include <new>

#include "base/context.hpp"
#include "base/error.hpp"
#include "opencv_shim.hpp"

namespace cv::xcore {

const kernels::Context& hostContext();

// With this thread's OpenCL queue. Only while cv::ocl::useOpenCL().
kernels::Context deviceContext();

// Process-wide. Only tests change them, and only between calls.
kernels::Overrides& overridesForTests();

// By fields, since copying the whole of a Path that was just written stalls the CPU.
void recordPath(const char* backend, const char* route, const char* variant, bool splitK);
inline void recordPath(const kernels::Path& path) {
    recordPath(path.backend, path.route, path.variant, path.splitK);
}

Error::Code statusOf(kernels::Error::Cause cause);

// Calls `body`, and raises its failures as cv::Exception on behalf of `function`.
template <class Body>
void translatingErrors(const char* function, const Body& body) {
    try {
        body();
    } catch (const kernels::Error& error) {
        cv::error(statusOf(error.cause()), error.what(), function, __FILE__, __LINE__);
    } catch (const std::bad_alloc&) {
        cv::error(Error::StsNoMem, "not enough memory", function, __FILE__, __LINE__);
    }
}

}  // namespace cv::xcore
