// The hardware that tests run on.
#ifndef OPENCV_TS_DEVICES_HPP
#define OPENCV_TS_DEVICES_HPP

#include <string>

namespace cvtest {

// Call before anything uses OpenCL. OpenCV looks only for a GPU; if there is none, and
// OPENCV_OPENCL_DEVICE is unset, this selects the CPU device instead. It prints what is in use.
// Returns false if there is no device although OPENCV_TEST_REQUIRE_OPENCL is set.
bool selectDevices();

// It throws SkipTestException if there is no device, since UMat code would then run on the CPU.
void requireOpenCl();

// The processor's model, with the number of threads that OpenCV uses.
std::string describeCpu();

// The device's name and driver, or why there is none.
std::string describeOpenCl();

}  // namespace cvtest

#endif
