// What happens when a special route cannot be built, launched, trusted or given memory.
#ifdef XCORE_WITH_OPENCL

#include <algorithm>
#include <cstring>
#include <opencv2/core/ocl.hpp>

#include "gemm_tester.hpp"
#include "ocl/api.hpp"

namespace opencv_test {
namespace {

using xcore_kernels::ocl::Api;
using xcore_kernels::ocl::apiForTests;

Api driver;

// A trial has a queue of its own.
bool isOfTrial(cl_command_queue queue) { return queue != cv::ocl::Queue::getDefault().ptr(); }

template <class... Rest>
cl_int CL_API_CALL refuseSpecialPrograms(cl_program program, cl_uint count,
                                         const cl_device_id* devices, const char* options,
                                         Rest... rest) {
    if (std::strstr(options, "EMULATES")) return CL_BUILD_PROGRAM_FAILURE;
    return driver.BuildProgram(program, count, devices, options, rest...);
}

template <class... Rest>
cl_int CL_API_CALL refuseTrials(cl_command_queue queue, Rest... rest) {
    return isOfTrial(queue) ? CL_OUT_OF_RESOURCES : driver.EnqueueNDRangeKernel(queue, rest...);
}

template <class... Rest>
cl_int CL_API_CALL spoilLastResult(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                   size_t offset, size_t bytes, void* to, Rest... rest) {
    const cl_int status =
        driver.EnqueueReadBuffer(queue, buffer, blocks, offset, bytes, to, rest...);
    static_cast<float*>(to)[bytes / sizeof(float) - 1] += 1e-3F;
    return status;
}

template <class... Parameters>
cl_mem CL_API_CALL refuseBuffers(Parameters... /*arguments*/) {
    return nullptr;
}

class GemmTrials : public BackendTest {
protected:
    void SetUp() override {
        BackendTest::SetUp();
        if (!IsSkipped()) driver = apiForTests();
    }

    void TearDown() override {
        if (!IsSkipped()) apiForTests() = driver;
        BackendTest::TearDown();
    }

    // Verdicts last as long as their context, so this has its own.
    static void expectPortableKernel(const string& message) {
        const auto context = cv::ocl::Context::fromDevice(cv::ocl::Device::getDefault());
        const cv::ocl::OpenCLExecutionContextScope scope(
            cv::ocl::OpenCLExecutionContext::create(context, context.device(0)));
        overrides().route = GetParam().routes(CV_32F).back();
        const GemmTester tester({40, 50, 60}, CV_32F);
        const GemmArguments& given = tester.arguments;
        for (const bool isFirstCall : {true, false}) {
            testing::internal::CaptureStdout();
            testing::internal::CaptureStderr();
            UMat result;
            EXPECT_NO_THROW(
                xcore::gemm(given.a, given.b, given.alpha, given.c, given.beta, result));
            const string log =
                testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout();
            EXPECT_EQ(xcore::lastPath().rfind("opencl/", 0), 0U);
            EXPECT_NE(lastRoute(), overrides().route);
            EXPECT_TRUE(GemmReference(given).bounds(result.getMat(ACCESS_READ)));
            EXPECT_TRUE(isFirstCall ? log.find(message) != string::npos : log.empty()) << log;
        }
    }
};
INSTANTIATE_FOR_BACKENDS(GemmTrials, specialBackends());

TEST_P(GemmTrials, AFailedBuildIsLoggedOnce) {
    apiForTests().BuildProgram = refuseSpecialPrograms;
    expectPortableKernel("failed to build");
}

TEST_P(GemmTrials, AFailedLaunchIsLoggedOnce) {
    apiForTests().EnqueueNDRangeKernel = refuseTrials;
    expectPortableKernel("failed: clEnqueueNDRangeKernel");
}

TEST_P(GemmTrials, OneWrongElementIsLoggedOnce) {
    apiForTests().EnqueueReadBuffer = spoilLastResult;
    expectPortableKernel("got a known product wrong");
}

TEST_P(GemmTrials, WithNoMemoryToSpareARouteThatNeedsNoneServes) {
    overrides().slices = 1;
    apiForTests().CreateBuffer = refuseBuffers;
    expectPortableKernel("");
}

}  // namespace
}  // namespace opencv_test

#endif
