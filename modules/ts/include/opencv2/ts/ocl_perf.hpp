// Perf tests of UMat code: each sample waits for the device.
#ifndef OPENCV_TS_OCL_PERF_HPP
#define OPENCV_TS_OCL_PERF_HPP

#include <opencv2/ts/ocl_test.hpp>

// NOLINTBEGIN(modernize-concat-nested-namespaces): this header is C++14
namespace cvtest {
namespace ocl {

using namespace ::perf;

namespace perf {

// Fills with the ranges that declare.in(umat, WARMUP_RNG) uses.
void randu(cv::InputOutputArray array);

// Skips the test if the device cannot allocate `factor` such matrices at once.
void checkDeviceMaxMemoryAllocSize(const cv::Size& size, int type, int factor = 1);

inline void safeFinish() {
    if (cv::ocl::useOpenCL()) cv::ocl::finish();
}

}  // namespace perf

using namespace perf;

}  // namespace ocl
}  // namespace cvtest
// NOLINTEND(modernize-concat-nested-namespaces)

#define OCL_PERF_TEST(Label, name) \
    CV_TS_PERF_TEST(addPlain, kOpenCl, OCL_##Label##_##name, name, ::perf::TestBase)
#define OCL_PERF_TEST_P(Fixture, name, generator) \
    CV_TS_PERF_TEST_P(kOpenCl, OCL_##Fixture##_##name, name, Fixture, generator)

#define OCL_TEST_CYCLE() for (beginCycle(CYCLE_DEVICE); nextCall();)
#define OCL_TEST_CYCLE_N(cap) for (declare.iterations(cap), beginCycle(CYCLE_DEVICE); nextCall();)
#define OCL_TEST_CYCLE_MULTIRUN(count)                               \
    for (declare.runs(count), beginCycle(CYCLE_DEVICE); nextCall();) \
        for (int r = 0; r < (count); ::cvtest::ocl::perf::safeFinish(), ++r)

#undef PERF_SAMPLE_BEGIN
#define PERF_SAMPLE_BEGIN() OCL_TEST_CYCLE() {
#define OCL_SIZE_1 ::perf::szVGA
#define OCL_SIZE_2 ::perf::sz720p
#define OCL_SIZE_3 ::perf::sz1080p
#define OCL_SIZE_4 ::perf::sz2160p
#define OCL_PERF_ENUM ::testing::Values
#define OCL_TEST_SIZES OCL_PERF_ENUM(OCL_SIZE_1, OCL_SIZE_2, OCL_SIZE_3, OCL_SIZE_4)
#define OCL_TEST_TYPES OCL_PERF_ENUM(CV_8UC1, CV_32FC1, CV_8UC4, CV_32FC4)
#define OCL_TEST_TYPES_14 OCL_TEST_TYPES
#define OCL_TEST_TYPES_134 OCL_PERF_ENUM(CV_8UC1, CV_32FC1, CV_8UC3, CV_32FC3, CV_8UC4, CV_32FC4)

#endif
