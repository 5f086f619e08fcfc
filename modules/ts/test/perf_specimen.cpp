// A perf program with known faults, for RunPerfSpecimen.cmake.
#include <opencv2/ts/ocl_perf.hpp>

namespace opencv_test {
namespace {

using Specimen = perf::TestBaseWithParam<int>;

int plantedError() { return perf::TestBase::getSelectedImpl() == "wrong" ? 1 : 0; }

PERF_TEST_P(Specimen, Sum, Values(8)) {
    Mat src(GetParam(), GetParam(), CV_32F);
    Mat dst(src.size(), src.type());
    declare.in(src, WARMUP_RNG).out(dst).flops(64);

    TEST_CYCLE_N(10) add(src, 1 + plantedError(), dst);

    const int count = GetParam();
    SANITY_CHECK(dst, 1e-3);
    SANITY_CHECK(count);
}

PERF_TEST(Features, Moments) {
    PERF_SAMPLE_BEGIN() getTickCount();
    PERF_SAMPLE_END()
    // Its constructors are in imgproc.
    union Storage {
        Storage() : values{} {}
        double values[24];
        Moments moments;
    } storage;
    storage.values[23] = plantedError();
    const Moments& moments = storage.moments;
    SANITY_CHECK_MOMENTS(moments);
}

PERF_TEST(Features, Keypoints) {
    vector<KeyPoint> points{{1, 2, 3, 4, 0.25}, {5, 6, 7, 8, 0.5, plantedError()}};
    Mat descriptors = Mat::eye(2, 2, CV_8U);
    TEST_CYCLE_MULTIRUN(2) perf::sort(points, descriptors);
    EXPECT_EQ(points[0].pt.x, 5);
    EXPECT_EQ(descriptors.at<uchar>(0, 1), 1);
    SANITY_CHECK_KEYPOINTS(points);
}

PERF_TEST(Features, Matches) {
    for (; next(); stopTimer()) startTimer();
    const vector<DMatch> matches{{1, 2 + plantedError(), 0.5}};
    SANITY_CHECK_MATCHES(matches, 5);
}

PERF_TEST_P_(Specimen, First) {
    TEST_CYCLE() getTickCount();
    SANITY_CHECK(Size(1, 2).width);
}

PERF_TEST_P_(Specimen, Second) {
    TEST_CYCLE() getTickCount();
    SANITY_CHECK(Size(1, 2).height);
}

INSTANTIATE_TEST_CASE_P(Prefix, Specimen, Values(10, 20));

class Faulty : public perf::TestBase {};

PERF_TEST_F(Faulty, NoCheck) { TEST_CYCLE_N(1) getTickCount(); }

PERF_TEST_F(Faulty, NoSample) { SANITY_CHECK_NOTHING(); }

PERF_TEST_F(Faulty, Skips) { throw SkipTestException("not today"); }

PERF_TEST_F(Faulty, NoData) { getDataPath("absent.png"); }

PERF_TEST_F(Faulty, TwoLoops) {
    TEST_CYCLE() getTickCount();
    TEST_CYCLE() getTickCount();
}

PERF_TEST_F(Faulty, NoStart) {
    while (next()) stopTimer();
}

PERF_TEST_F(Faulty, NoStop) {
    while (next()) startTimer();
}

class Stateful : public perf::TestBase {
protected:
    void SetUp() override { writes = getSelectedImpl() != "wrong"; }
    void TearDown() override { SANITY_CHECK(output); }

    bool writes = false;
    int output = 0;
};

PERF_TEST_F(Stateful, Once) {
    startTimer();
    if (writes) output = 1;
    stopTimer();
}

const char* const kImpls[] = {"plain", "same", "wrong"};

}  // namespace
}  // namespace opencv_test

// In the style of OpenCV 3.
namespace cvtest::ocl {

OCL_PERF_TEST(Device, Fill) {
    checkDeviceMaxMemoryAllocSize(OCL_SIZE_1, CV_32F);
    UMat dst(OCL_SIZE_1, CV_32F);
    declare.out(dst);
    OCL_TEST_CYCLE() dst.setTo(3);
    SANITY_CHECK_NOTHING();
}

}  // namespace cvtest::ocl

CV_PERF_TEST_MAIN_WITH_IMPLS(specimen, opencv_test::kImpls,
                             perf::describeInTable("Note", "prepared"))
