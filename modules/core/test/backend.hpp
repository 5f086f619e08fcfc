// Every place where a kernel can run: this CPU's SIMD targets and the rows of the device table.
#pragma once

#include <cstdint>
#include <functional>
#include <opencv2/ts.hpp>
#include <opencv2/xcore.hpp>

#include "base/context.hpp"
#include "ocl/device_table.hpp"

namespace opencv_test {

struct Backend {
    string variant;       // as lastPath() ends
    int64_t target = 0;   // Highway's; 0 for OpenCL
    int vectorBytes = 0;  // 0 for the tiles of a GPU
    const xcore_kernels::ocl::DeviceClass* row = nullptr;

    bool isOpenCl() const { return target == 0; }
    bool isSpecial() const {
        return row && row->instructions != xcore_kernels::ocl::Instructions::Plain;
    }
    string kind() const { return isOpenCl() ? "opencl" : "cpu"; }
    string path(const string& route) const { return kind() + "/" + route + "/" + variant; }
    testing::AssertionResult servedLastCall() const;
    // False, with a note, on a device that lacks it: the CPU would serve those calls.
    bool hasDouble() const;
    // A special class runs on its own devices, and on a CPU, which can emulate it.
    bool suitsDevice() const;
    // Those of gemm that it serves.
    vector<int> types() const;
    // The general routes, which tests can force on any shape.
    vector<const char*> routes(int type) const;
};
void PrintTo(const Backend& backend, std::ostream* stream);

// The route of the last call, without the mark of a split k.
string lastRoute();

// Whether the call raises cv::Exception with every one of those parts in its message.
testing::AssertionResult raises(const std::function<void()>& call, const vector<string>& parts);

vector<Backend> cpuBackends();
vector<Backend> allBackends();
// The classes with tensor cores or subgroups, which differ from another in gemm alone.
vector<Backend> specialBackends();
vector<Backend> gemmBackends();

// Leaves the overrides, the SIMD target and the thread count as it found them.
class XcoreTest : public testing::Test {
protected:
    void TearDown() override;

    static void skipWithoutOpenCl();
    static xcore_kernels::Overrides& overrides();
};

// Sends every call to the parameter's backend.
class BackendTest : public XcoreTest, public testing::WithParamInterface<Backend> {
protected:
    void SetUp() override;
};

string nameOfBackend(const testing::TestParamInfo<Backend>& info);

#define INSTANTIATE_FOR_BACKENDS(Suite, backends) \
    INSTANTIATE_TEST_SUITE_P(, Suite, ValuesIn(backends), nameOfBackend)

}  // namespace opencv_test
