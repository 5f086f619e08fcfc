// What a search accepts and refuses.
#include <cstdlib>
#include <memory>

#include "minmax_tester.hpp"

namespace opencv_test {
namespace {

class MinMaxArguments : public XcoreTest {
protected:
    const Mat square = Mat::eye(8, 8, CV_32F), colour = Mat(2, 2, CV_8UC3, Scalar(5, 2, 9));
    double least = -7, greatest = -7;
    Point at{-7, -7};
};

TEST_F(MinMaxArguments, BadOnesAreNamedAndNothingIsWritten) {
    const auto search = [&](const Mat& src, Point* location, const Mat& mask, int flags = 0) {
        return [=] { xcore::minMaxLoc(src, &least, &greatest, location, nullptr, mask, flags); };
    };
    EXPECT_TRUE(raises(search(square, &at, Mat(4, 16, CV_8U)),
                       {"mask is 4 x 16 but src is 8 x 8", "xcore::minMaxLoc"}));
    EXPECT_TRUE(raises(search(square, &at, square), {"mask is 32FC1"}));
    EXPECT_TRUE(raises(search(square, &at, Mat(), 2), {"flags is 2", "MINMAX_SKIP_INF"}));
    EXPECT_TRUE(raises(search(colour, &at, Mat()), {"src is 8UC3", "locations", "one channel"}));
    EXPECT_TRUE(raises(search(colour, nullptr, Mat(2, 2, CV_8U)), {"src is 8UC3", "a mask"}));
    const Mat cube(vector<int>{2, 3, 4}, CV_8U);
    EXPECT_TRUE(raises(search(cube, &at, Mat()), {"src is 2 x 3 x 4", "minMaxIdx"}));
    EXPECT_TRUE(raises([&] { xcore::minMaxLocAll(cube); }, {"src is 2 x 3 x 4"}));
    EXPECT_TRUE(raises([&] { xcore::minMaxLocAll(colour); }, {"src is 8UC3"}));
    EXPECT_TRUE(
        raises([&] { xcore::minMaxLocAll(square, noArray(), -1); }, {"maxLocations is -1"}));
    EXPECT_EQ(std::tie(least, greatest, at), std::make_tuple(-7, -7, Point(-7, -7)));
}

TEST_F(MinMaxArguments, ValuesAloneMayComeFromSeveralChannels) {
    xcore::minMaxLoc(colour.col(1), &least, &greatest);
    EXPECT_EQ(std::tie(least, greatest), std::make_tuple(2, 9));
    EXPECT_EQ(lastRoute(), "values");
}

TEST_F(MinMaxArguments, AnyOutputMayBeNull) {
    xcore::minMaxLoc(square, nullptr);
    xcore::minMaxLoc(square, nullptr, nullptr, &at);
    EXPECT_EQ(at, Point(1, 0));
    xcore::minMaxLoc(-square.rowRange(3, 8) + 2, nullptr, &greatest, &at);
    EXPECT_EQ(std::tie(greatest, at), std::make_tuple(2, Point(3, 0)));
}

TEST_F(MinMaxArguments, AVectorIsIndexedAsOpenCvDoesIt) {
    const vector<float> scores{3, 1, 5, 2};
    Vec3i ours = Vec3i::all(-7), theirs = ours;
    xcore::minMaxIdx(scores, nullptr, nullptr, nullptr, ours.val);
    cv::minMaxIdx(scores, nullptr, nullptr, nullptr, theirs.val);
    EXPECT_EQ(ours, theirs);
    xcore::minMaxLoc(scores, nullptr, nullptr, nullptr, &at);
    EXPECT_EQ(at, Point(2, 0));
}

TEST_F(MinMaxArguments, EmptyArrays) {
    Vec3i indices = Vec3i::all(-7);
    xcore::minMaxIdx(Mat(), &least, nullptr, indices.val);
    EXPECT_EQ(std::tie(least, indices), std::make_tuple(0, Vec3i(-1, -1, -7)));
    xcore::minMaxIdx(Mat(vector<int>{2, 0, 3}, CV_8U), nullptr, nullptr, indices.val);
    EXPECT_EQ(indices, Vec3i::all(-1));

    const xcore::Extrema none = xcore::minMaxLocAll(vector<int>());
    EXPECT_EQ(std::tie(none.min.count, none.max.count, none.max.value), std::make_tuple(0, 0, 0));
    EXPECT_TRUE(none.min.locations.empty());
}

// Zeros that are only read take no memory.
TEST_F(MinMaxArguments, MoreElementsThanAnIntCounts) {
    constexpr int kRows = 32769, kCols = 65536;
    const std::unique_ptr<void, void (*)(void*)> zeros(std::calloc(kRows, kCols), std::free);
    ASSERT_TRUE(zeros);
    Mat huge(kRows, kCols, CV_8U, zeros.get());
    huge.at<uchar>(kRows - 1, 12345) = 9;
    xcore::minMaxLoc(huge, nullptr, &greatest, nullptr, &at);
    EXPECT_EQ(std::tie(greatest, at), std::make_tuple(9, Point(12345, kRows - 1)));

    const xcore::Extrema all = xcore::minMaxLocAll(huge, noArray(), 2);
    EXPECT_EQ(all.min.count, int64{kRows} * kCols - 1);
    EXPECT_EQ(all.min.locations, (vector<Point>{{0, 0}, {1, 0}}));
    EXPECT_EQ(all.max.locations, vector<Point>{at});
}

}  // namespace
}  // namespace opencv_test
