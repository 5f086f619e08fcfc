// Every function, when an OpenCL call fails; and what a long run leaves on the device.
#ifdef XCORE_WITH_OPENCL

#include <atomic>
#include <opencv2/core/ocl.hpp>
#include <thread>

#include "any_call.hpp"
#include "ocl/api.hpp"

namespace opencv_test {
namespace {

using xcore_kernels::ocl::Api;
using xcore_kernels::ocl::apiForTests;

Api driver;
std::atomic<int> callsToFailure, liveBuffers, createdKernels;

bool failsNow() { return --callsToFailure == 0; }

template <auto Function, class... Parameters>
cl_int CL_API_CALL failing(Parameters... arguments) {
    return failsNow() ? CL_OUT_OF_RESOURCES : (driver.*Function)(arguments...);
}

template <class... Parameters>
cl_mem CL_API_CALL createBuffer(Parameters... arguments) {
    if (failsNow()) return nullptr;
    ++liveBuffers;
    return driver.CreateBuffer(arguments...);
}

cl_int CL_API_CALL releaseBuffer(cl_mem buffer) {
    --liveBuffers;
    return driver.ReleaseMemObject(buffer);
}

template <class... Parameters>
cl_kernel CL_API_CALL createKernel(Parameters... arguments) {
    ++createdKernels;
    return driver.CreateKernel(arguments...);
}

class DeviceFailures : public XcoreTest {
protected:
    void SetUp() override {
        skipWithoutOpenCl();
        if (IsSkipped()) return;
        Api& api = apiForTests();
        driver = api;
        callsToFailure = 0;
        api.CreateBuffer = createBuffer;
        api.CreateKernel = createKernel;
        api.ReleaseMemObject = releaseBuffer;
        api.EnqueueFillBuffer = failing<&Api::EnqueueFillBuffer>;
        api.EnqueueNDRangeKernel = failing<&Api::EnqueueNDRangeKernel>;
        api.EnqueueReadBuffer = failing<&Api::EnqueueReadBuffer>;
    }

    void TearDown() override {
        if (!IsSkipped()) apiForTests() = driver;
        XcoreTest::TearDown();
    }

    // A new queue has no scratch yet.
    template <class Body>
    static void onNewQueue(const Body& body) {
        const cv::ocl::OpenCLExecutionContextScope scope(
            cv::ocl::OpenCLExecutionContext::getCurrent().cloneWithNewQueue());
        body();
        cv::ocl::finish();
    }
};

TEST_F(DeviceFailures, EachIsAnErrorOrAFallbackAndTheNextCallWorks) {
    int errors = 0, fallbacks = 0;
    for (int round = 0; round < 2; ++round) {
        for (const AnyCall& any : drawCalls(round)) {
            SCOPED_TRACE(any.description());
            const vector<Mat> expected = any.runOnCopies(true);
            bool hasFailed = true;
            for (int calls = 1; hasFailed; ++calls) {
                onNewQueue([&] {
                    callsToFailure = calls;
                    try {
                        const vector<Mat> results = any.runOnCopies(true);
                        for (size_t i = 0; i < results.size(); ++i)
                            EXPECT_MAT_NEAR(expected[i], results[i],
                                            any.tolerance * norm(expected[i], NORM_INF));
                        fallbacks += callsToFailure <= 0 ? 1 : 0;
                    } catch (const cv::Exception& error) {
                        EXPECT_NE(error.msg.find("out of memory or resources"), string::npos)
                            << error.msg;
                        ++errors;
                    }
                    hasFailed = callsToFailure.exchange(0) <= 0;
                    EXPECT_TRUE(areSame(any.runOnCopies(true), expected))
                        << "after failure " << calls;
                });
            }
        }
    }
    EXPECT_GT(errors, 0);
    EXPECT_GT(fallbacks, 0);
}

TEST_F(DeviceFailures, ALongRunOnThreadsAndQueuesHoldsNoMoreThanAShortOne) {
    const vector<AnyCall> calls = drawCalls(0);
    const auto callAll = [&] {
        for (const AnyCall& any : calls) any.runOnCopies(true);
    };
    const auto useManyQueues = [&] {
        for (int queue = 0; queue < 20; ++queue) onNewQueue(callAll);
    };
    useManyQueues();
    const int held = liveBuffers;
    useManyQueues();
    EXPECT_EQ(liveBuffers, held);

    callAll();
    const std::pair<int, int> whenWarm(liveBuffers, createdKernels);
    vector<std::thread> threads(3);
    for (std::thread& thread : threads) {
        thread = std::thread([&] {
            for (int i = 0; i < 10; ++i) callAll();
        });
    }
    for (std::thread& thread : threads) thread.join();
    EXPECT_EQ((std::pair<int, int>(liveBuffers, createdKernels)), whenWarm);
}

}  // namespace
}  // namespace opencv_test

#endif
