#include <cstdlib>
#include <fstream>
#include <iostream>
#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/definition.hpp>
#include <opencv2/ts/devices.hpp>

#include "common/environment.hpp"

namespace cvtest {
namespace {

constexpr const char* kDeviceVariable = "OPENCV_OPENCL_DEVICE";

// Through the variable, the choice reaches every thread.
void chooseCpuDevice() {
#ifdef _WIN32
    _putenv_s(kDeviceVariable, ":CPU:");
#else
    setenv(kDeviceVariable, ":CPU:", 1);
#endif
}

std::string cpuModel() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const size_t colon = line.find(": ");
        if (line.rfind("model name", 0) == 0 && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
    return "unnamed processor";
}

}  // namespace

bool selectDevices() {
    if (variable(kDeviceVariable).empty() && cv::ocl::haveOpenCL() &&
        cv::ocl::Context::create(std::string()).empty()) {
        std::cout << "No GPU was found and " << kDeviceVariable
                  << " is unset, so OpenCL uses the CPU device.\n";
        chooseCpuDevice();
    }
    std::cout << "OpenCV: " << cv::getVersionString() << "\nCPU: " << describeCpu()
              << "\nOpenCL: " << describeOpenCl() << std::endl;
    if (cv::ocl::useOpenCL() || variable("OPENCV_TEST_REQUIRE_OPENCL").empty()) return true;
    std::cerr << "OPENCV_TEST_REQUIRE_OPENCL is set, but there is no OpenCL device.\n";
    return false;
}

void requireOpenCl() {
    if (!cv::ocl::useOpenCL()) throw SkipTestException("OpenCL: " + describeOpenCl());
}

std::string describeCpu() {
    const int threads = cv::getNumThreads();
    return cpuModel() + ", " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

std::string describeOpenCl() {
    if (!cv::ocl::haveOpenCL())
        return "none (this OpenCV was built without it, or finds no driver)";
    if (!cv::ocl::useOpenCL()) {
        return "none (no device matches '" + variable(kDeviceVariable) + "')";
    }
    const cv::ocl::Device& device = cv::ocl::Device::getDefault();
    const bool isCpu = (device.type() & cv::ocl::Device::TYPE_CPU) != 0;
    return device.name() + (isCpu ? " (CPU device" : " (GPU") + ", driver " +
           device.driverVersion() + ")";
}

}  // namespace cvtest
