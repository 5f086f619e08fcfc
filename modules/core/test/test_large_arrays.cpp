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

TEST_F(HugeArrays, PeaksAndTopK) {
    constexpr int kRows = 32769, kCols = 65536;
    const Point last(kCols - 1, kRows - 1);
    Mat src(kRows, kCols, CV_8U, Scalar(100));
    src(Rect(last - Point(1, 0), Size(2, 1))) = 200;
    EXPECT_EQ(xcore::findPeaks(src).locations, vector<Point>{last - Point(1, 0)});
    Mat_<int> indices;
    xcore::topK(src, noArray(), indices, 2, 0);
    EXPECT_EQ(Vec2i(indices(0, last.x), indices(1, last.x)), Vec2i(last.y, 0));
    xcore::topK(src, noArray(), indices, 2, 1);
    EXPECT_EQ(Vec2i(indices(last.y, 0), indices(last.y, 1)), Vec2i(last.x - 1, last.x));
}

// A batch, and the same rows as one product, whose outputs have more than 2^31 elements.
TEST_F(HugeArrays, Products) {
    constexpr int kCount = 524289, kSide = 64;
    Mat columns({kCount, kSide, 1}, CV_32F, Scalar(2)), row(1, kSide, CV_32F, Scalar(3)), dst;
    columns.at<float>(kCount - 1, kSide - 1, 0) = 5;
    const auto expectProduct = [&](double factor) {
        double least = 0, greatest = 0;
        xcore::minMaxIdx(dst, &least, &greatest);
        EXPECT_EQ(Vec3d(least, greatest, dst.ptr<float>()[dst.total() - 1]),
                  Vec3d(6, 15, 15) * factor);
    };
    xcore::matmul(columns, row, dst);
    expectProduct(1);
    xcore::gemm(Mat(kCount * kSide, 1, CV_32F, columns.data), row, 2, noArray(), 0,
                Mat(kCount * kSide, kSide, CV_32F, dst.data));
    expectProduct(2);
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
