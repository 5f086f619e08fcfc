#include "backend.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <iostream>
#include <opencv2/core/ocl.hpp>

#include "gemm/cpu/kernels.hpp"
#include "ocl/device_table.hpp"
#include "runtime.hpp"

namespace opencv_test {

vector<int> Backend::types() const {
    if (isOpenCl() && !cv::ocl::Device::getDefault().isExtensionSupported("cl_khr_fp64")) {
        std::cout << "[     NOTE ] the device has no 64F, so only 32F is tested\n";
        return {CV_32FC1, CV_32FC2};
    }
    return {CV_32FC1, CV_64FC1, CV_32FC2, CV_64FC2};
}

vector<const char*> Backend::routes(int type) const {
    if (!isOpenCl()) return {"tiny", "small", "stream", "skinny", "packed", "dot"};
    if (vectorBytes == 0) return {"large", "small"};
    if (CV_MAT_CN(type) == 2) return {"tiled", "flat", "thin"};
    return {"tiled", "flat", "thin", "dot"};
}

void PrintTo(const Backend& backend, std::ostream* stream) {
    *stream << backend.kind() << " " << backend.variant;
}

vector<Backend> cpuBackends() {
    vector<Backend> backends;
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        backends.push_back(
            {hwy::TargetName(target), target,
             static_cast<int>(xcore_kernels::gemm::cpu::activeKernels<float>().lanes *
                              sizeof(float))});
    }
    hwy::SetSupportedTargetsForTest(0);
    return backends;
}

vector<Backend> allBackends() {
    vector<Backend> backends = cpuBackends();
#ifdef XCORE_WITH_OPENCL
    for (const auto& row : xcore_kernels::ocl::deviceTable())
        backends.push_back({row.name, 0, row.vectorBytes});
#endif
    return backends;
}

void XcoreTest::TearDown() {
    overrides() = {};
    hwy::SetSupportedTargetsForTest(0);
    setNumThreads(-1);
}

void XcoreTest::skipWithoutOpenCl() {
#ifdef XCORE_WITH_OPENCL
    if (!cv::ocl::useOpenCL()) GTEST_SKIP() << "OpenCL: " << describeOpenCl();
#else
    GTEST_SKIP() << "xcore was built without OpenCL";
#endif
}

xcore_kernels::Overrides& XcoreTest::overrides() { return xcore::overridesForTests(); }

void BackendTest::SetUp() {
    if (GetParam().isOpenCl()) {
        overrides().deviceClass = GetParam().variant.c_str();
        skipWithoutOpenCl();
    } else {
        hwy::SetSupportedTargetsForTest(GetParam().target);
    }
}

string nameOfBackend(const testing::TestParamInfo<Backend>& info) {
    string name = info.param.kind() + "_" + info.param.variant;
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

}  // namespace opencv_test
