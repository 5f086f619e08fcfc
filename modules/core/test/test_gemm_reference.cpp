// The checks that every other test leans on must be able to fail.
#include <cfloat>
#include <opencv2/ts.hpp>

#include "gemm_reference.hpp"

namespace opencv_test {
namespace {

TEST(GemmReference, KnowsAProductWorkedByHand) {
    // (1 + 2i)(5 - i) + (3 - i)(2 + 4i) = 17 + 19i
    const Mat a = Mat(Matx22d(1, 2, 3, -1)).reshape(2);
    const Mat b = Mat(Matx22d(5, -1, 2, 4)).reshape(2);
    const GemmReference reference({a, b, 2, Mat(1, 1, CV_64FC2, Scalar(1, -1)), 3, GEMM_1_T});
    EXPECT_TRUE(reference.equals(Mat(1, 1, CV_64FC2, Scalar(37, 35))));
    EXPECT_FALSE(reference.equals(Mat(1, 1, CV_64FC2, Scalar(37, 36))));
    EXPECT_FALSE(reference.equals(Mat(1, 1, CV_32FC2, Scalar(37, 35))));
}

TEST(GemmReference, RejectsErrorsJustPastItsLimits) {
    const GemmReference reference(
        {Mat::ones(4, 16, CV_32F), Mat::ones(16, 4, CV_32F), 1, Mat(), 0, 0});
    const auto offBy = [](double epsilons) {
        return Mat(4, 4, CV_32F, Scalar(16 * (1 + epsilons * FLT_EPSILON)));
    };
    EXPECT_TRUE(reference.bounds(offBy(32)));
    EXPECT_FALSE(reference.bounds(offBy(33)));
    EXPECT_FALSE(reference.bounds(offBy(NAN)));
    EXPECT_TRUE(reference.meetsRmsLimit(offBy(2)));
    EXPECT_FALSE(reference.meetsRmsLimit(offBy(4)));
}

}  // namespace
}  // namespace opencv_test
