// Perf tests of UMat code: each sample waits for the device.
#ifndef OPENCV_TS_OCL_PERF_HPP
#define OPENCV_TS_OCL_PERF_HPP

#include <opencv2/core/ocl.hpp>
#include <opencv2/ts.hpp>

// NOLINTBEGIN(modernize-concat-nested-namespaces): this header is C++14
namespace cvtest {
namespace ocl {

using namespace cv;
using namespace testing;
using namespace ::perf;

namespace perf {

// Fills with the ranges that declare.in(umat, WARMUP_RNG) uses.
void randu(cv::InputOutputArray array);

// Without a device, UMat code would run on the CPU and its time would pass for the device's.
inline void skipWithoutDevice() {
    if (!cv::ocl::useOpenCL()) throw SkipTestException("OpenCL: " + describeOpenCl());
}

inline void safeFinish() {
    if (cv::ocl::useOpenCL()) cv::ocl::finish();
}

}  // namespace perf
}  // namespace ocl
}  // namespace cvtest

namespace opencv_test {
namespace ocl {
using namespace cvtest::ocl;
}  // namespace ocl
}  // namespace opencv_test
// NOLINTEND(modernize-concat-nested-namespaces)

#define OCL_PERF_TEST_P(Fixture, name, generator)                       \
    CV_TS_PERF_TEST_P(OCL_##Fixture##_##name, Fixture, name, generator, \
                      ::cvtest::ocl::perf::skipWithoutDevice();         \
                      declare.strategy(::perf::PERF_STRATEGY_SIMPLE))

#define OCL_TEST_CYCLE()                                            \
    for (::cvtest::ocl::perf::safeFinish(); next() && startTimer(); \
         ::cvtest::ocl::perf::safeFinish(), stopTimer())
#define OCL_TEST_CYCLE_N(cap)                                                                \
    for (declare.iterations(cap), ::cvtest::ocl::perf::safeFinish(); next() && startTimer(); \
         ::cvtest::ocl::perf::safeFinish(), stopTimer())
#define OCL_TEST_CYCLE_MULTIRUN(count)                                                   \
    for (declare.runs(count), ::cvtest::ocl::perf::safeFinish(); next() && startTimer(); \
         stopTimer())                                                                    \
        for (int r = 0; r < (count); ::cvtest::ocl::perf::safeFinish(), ++r)

#endif
