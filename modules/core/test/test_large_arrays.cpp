// The long suite: camera-sized images on every backend, and arrays past 2^31 elements.
#include "accumulate_tester.hpp"
#include "minmax_tester.hpp"

namespace opencv_test {
namespace {

using LargeShapes = BackendTest;
INSTANTIATE_FOR_BACKENDS(LargeShapes, allBackends());

// Each kind meets two of the shapes, one of them with a mask.
TEST_P(LargeShapes, Accumulate) {
    const vector<vector<int>> shapes = largeShapes();
    size_t next = 0;
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        AccumulateTester(kind, shapes[next % shapes.size()]).margins(kNoMargins).check(GetParam());
        AccumulateTester(kind, shapes[++next % shapes.size()]).masked().check(GetParam());
    }
}

TEST_P(LargeShapes, MinMax) {
    for (const vector<int>& sizes : largeShapes()) {
        for (const Depth depth : {Depth::U8, Depth::S16, Depth::F32}) {
            MinMaxTester(depth, sizes).margins(kNoMargins).check(GetParam());
        }
        MinMaxTester(Depth::F64, sizes).masked().check(GetParam());
    }
}

template <class Array>
void averageAndSearchHugeArrays(const string& backend) {
    constexpr int kRows = 32769, kCols = 65536;
    const Point last(kCols - 1, kRows - 1);
    Array src, average(kRows, kCols, CV_8U);
    {
        Mat host(kRows, kCols, CV_8U, Scalar(100));
        host.at<uchar>(last) = 200;
        host.copyTo(src);
    }
    xcore::accumulateWeighted(src, average, 1);
    EXPECT_EQ(xcore::lastPath().rfind(backend, 0), 0U);
    const xcore::Extrema found = xcore::minMaxLocAll(average, noArray(), 1);
    EXPECT_EQ(xcore::lastPath().rfind(backend, 0), 0U);
    EXPECT_EQ(std::tie(found.min.value, found.min.count),
              std::make_tuple(100, int64{kRows} * kCols - 1));
    EXPECT_EQ(found.max.locations, vector<Point>{last});
}

using HugeArrays = XcoreTest;

TEST_F(HugeArrays, Softmax) {
    constexpr int kRows = 32769, kCols = 65536;
    Mat scores(kRows, kCols, CV_32F);
    std::fill_n(scores.ptr<float>(), scores.total(), 100);
    const xcore::ExtFloat sum = xcore::sumExp(scores);
    EXPECT_NEAR(std::log(sum.mantissa) + sum.exponent * std::log(2),
                100 + std::log(1.0 * kRows * kCols), 1e-6);
    for (const int axis : {0, 1}) {
        xcore::softmax(scores, scores, axis);
        double least = 0, greatest = 0;
        xcore::minMaxLoc(scores, &least, &greatest);
        EXPECT_EQ(least, greatest);
        EXPECT_NEAR(least * (axis == 0 ? kRows : kCols), 1, 1e-6);
    }
}

TEST_F(HugeArrays, OnTheHost) { averageAndSearchHugeArrays<Mat>("cpu"); }

TEST_F(HugeArrays, OnTheDevice) {
    skipWithoutOpenCl();
    if (IsSkipped()) return;
    if (cv::ocl::Device::getDefault().maxMemAllocSize() < size_t{32769} << 16) {
        GTEST_SKIP() << "the device allows no buffer that large";
    }
    averageAndSearchHugeArrays<UMat>("opencl");
}

}  // namespace
}  // namespace opencv_test
