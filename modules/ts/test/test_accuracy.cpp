// Comparisons, guards and fills.
#include <opencv2/ts/ocl_test.hpp>

#include "helpers.hpp"

namespace opencv_test {
namespace {

using ::perf::has;

TEST(Near, NamesTheWorstElementAndTheSeed) {
    const Mat_<Vec2f> expected(4, 5, Vec2f(1, 100));
    Mat_<Vec2f> actual = expected.clone();
    actual(1, 1)[0] = 1.25;
    actual(2, 3)[1] = 100.5;
    EXPECT_MAT_NEAR(expected, actual, 0.5);
    EXPECT_MAT_NEAR_RELATIVE(expected, actual, 0.006);
    EXPECT_FALSE(isNearRelative(expected, actual, 0.004));
    EXPECT_STREQ(isNear(expected, actual, 0.1).message(),
                 "2 of 40 values differ by more than 0.1. The worst, at x = 3, y = 2, channel 1, "
                 "is 100.5, not 100. The seed is 809564.");
}

TEST(Near, SpecialValuesMatchOnlyThemselves) {
    const float values[] = {1, NAN, INFINITY, -INFINITY};
    for (const float& expected : values) {
        for (const float& actual : values) {
            EXPECT_EQ(static_cast<bool>(isNearRelative(Vec2f(5, expected), Vec2f(5, actual), 0.1)),
                      &expected == &actual);
        }
    }
}

TEST(Near, ShapesAndTypesMustMatch) {
    const Mat cube(vector{2, 3, 4}, CV_8U, Scalar(0));
    Mat other = cube.clone();
    other.at<uchar>(1, 2, 0) = 9;
    EXPECT_TRUE(has(isNear(cube, other, 0).message(), "at [1, 2, 0]"));
    EXPECT_FALSE(isNear(cube, cube.reshape(1, {2, 4, 3}), 1));
    EXPECT_TRUE(has(isNear(Vec2f(), Vec2d(), 1).message(), "CV_64FC1"));
}

TEST(Guards, NoticeAWriteOnAnySide) {
    const Mat content = randomMat(theRNG(), {7, 5}, CV_16UC3, 0, 999, true);
    for (const Point outside : {Point(-1, 0), Point(7, 4), Point(0, -1), Point(6, 5)}) {
        Guarded guarded(content);
        Mat region = guarded.onHost();
        EXPECT_MAT_NEAR(content, region, 0);
        region.setTo(1);
        EXPECT_FALSE(guarded.isUnchanged());
        EXPECT_MAT_NEAR(region, guarded.takeResult(), 0);
        EXPECT_TRUE(guarded.isUnchanged());
        region.data[outside.y * static_cast<int>(region.step) + outside.x * 6] ^= 1;
        EXPECT_TRUE(has(guarded.isUnchanged().message(), "has changed at x = "));
    }
}

TEST(Fills, AGradientFadesAtItsBorder) {
    Mat image(200, 100, CV_8UC4);
    fillGradient(image);
    EXPECT_EQ(image.at<Vec4b>(60, 10), Vec4b(210, 50, 60, 255));
    smoothBorder(image, Scalar::all(100), 10);
    EXPECT_EQ(image.at<Vec4b>(60, 10), Vec4b(210, 50, 60, 255));
    EXPECT_EQ(image.at<Vec4b>(60, 5), Vec4b(155, 62, 80, 177));
    EXPECT_EQ(image.at<Vec4b>(199, 50), Vec4b::all(100));
}

PARAM_TEST_CASE(Regions, MatDepth, cvtest::ocl::Channels) { TEST_DECLARE_OUTPUT_PARAMETER(dst); };

OCL_TEST_P(Regions, AreComparedWithTheirGuards) {
    randomSubMat(dst, dst_roi, randomSize(1, 50), randomBorder(1, 9),
                 CV_MAKETYPE(GET_PARAM(0), GET_PARAM(1)), 0, 99);
    UMAT_UPLOAD_OUTPUT_PARAMETER(dst);
    OCL_OFF(add(dst_roi, Scalar::all(1), dst_roi));
    EXPECT_FALSE(cv::ocl::useOpenCL());
    OCL_ON(add(udst_roi, Scalar::all(1), udst_roi));
    EXPECT_TRUE(cv::ocl::useOpenCL());
    OCL_EXPECT_MATS_NEAR(dst, 0);
    udst.row(0).setTo(Scalar::all(100));
    EXPECT_FALSE(cvtest::ocl::haveSameGuards(dst, dst_roi, udst));
    OCL_OFF();  // the next test must find it on again
}

OCL_INSTANTIATE_TEST_CASE_P(Some, Regions, Combine(Values(CV_8U, CV_32F), Values(3)));

}  // namespace
}  // namespace opencv_test

CV_TEST_MAIN("")
