#include "backend.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <iostream>
#include <opencv2/core/ocl.hpp>

#include "gemm/cpu/kernels.hpp"
#include "ocl/device_table.hpp"
#include "runtime.hpp"

#ifdef XCORE_WITH_OPENCL
#include "ocl/device.hpp"
#endif

namespace opencv_test {
namespace {

vector<Backend> withClasses(vector<Backend> backends, [[maybe_unused]] bool special) {
#ifdef XCORE_WITH_OPENCL
    for (const auto& row : xcore_kernels::ocl::deviceTable()) {
        const Backend backend{row.name, 0, row.vectorBytes, &row};
        if (backend.isSpecial() == special) backends.push_back(backend);
    }
#endif
    return backends;
}

}  // namespace

testing::AssertionResult Backend::servedLastCall() const {
    const string path = xcore::lastPath();
    if (path.substr(0, path.find('/')) == kind() && path.substr(path.rfind('/') + 1) == variant) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the call took the path " << path;
}

bool Backend::hasDouble() const {
    if (!isOpenCl() || cv::ocl::Device::getDefault().isExtensionSupported("cl_khr_fp64"))
        return true;
    std::cout << "[     NOTE ] the device has no 64F, so that is not tested\n";
    return false;
}

bool Backend::suitsDevice() const {
#ifdef XCORE_WITH_OPENCL
    if (isSpecial()) {
        const xcore_kernels::ocl::Device device(
            static_cast<cl_device_id>(cv::ocl::Device::getDefault().ptr()));
        return device.isCpu || row->suits(device);
    }
#endif
    return true;
}

vector<int> Backend::types() const {
    if (!hasDouble()) return {CV_32FC1, CV_32FC2};
    return {CV_32FC1, CV_64FC1, CV_32FC2, CV_64FC2};
}

vector<const char*> Backend::routes(int type) const {
    if (!isOpenCl()) return {"tiny", "small", "stream", "skinny", "packed", "dot"};
    if (vectorBytes == 0) {
        vector<const char*> names;
        for (const auto& tile : CV_MAT_DEPTH(type) == CV_32F ? row->floatTiles : row->doubleTiles) {
            if (tile.isSpecial == isSpecial()) names.push_back(tile.route);
        }
        return names;
    }
    if (CV_MAT_CN(type) == 2) return {"tiled", "flat", "thin"};
    return {"tiled", "flat", "thin", "dot"};
}

void PrintTo(const Backend& backend, std::ostream* stream) {
    *stream << backend.kind() << " " << backend.variant;
}

string lastRoute() {
    const string path = xcore::lastPath();
    const size_t start = path.find('/') + 1;
    return path.substr(start, path.find_first_of("-/", start) - start);
}

testing::AssertionResult raises(const std::function<void()>& call, const vector<string>& parts) {
    try {
        call();
    } catch (const cv::Exception& error) {
        for (const string& part : parts) {
            if (error.msg.find(part) != string::npos) continue;
            return testing::AssertionFailure() << "'" << part << "' is not in: " << error.msg;
        }
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "nothing was raised";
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

vector<Backend> allBackends() { return withClasses(cpuBackends(), false); }

vector<Backend> specialBackends() { return withClasses({}, true); }

vector<Backend> gemmBackends() { return withClasses(allBackends(), true); }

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
        if (!IsSkipped() && !GetParam().suitsDevice())
            GTEST_SKIP() << "the device is not of this class";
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
