// What the exp functions accept, create and refuse.
#include <cfloat>

#include "exp_tester.hpp"

namespace opencv_test {
namespace {

using SoftmaxArguments = XcoreTest;

TEST_F(SoftmaxArguments, BadOnesAreNamedAndDstIsUntouched) {
    const Mat before(2, 2, CV_32F, Scalar(7)), scores(3, 4, CV_32F, Scalar(1));
    Mat dst = before.clone();
    for (const ExpFunction function :
         {ExpFunction::Softmax, ExpFunction::LogSoftmax, ExpFunction::LogSumExp,
          ExpFunction::Sigmoid, ExpFunction::ScaleExp, ExpFunction::SumExp}) {
        EXPECT_TRUE(raises([&] { ExpCall{function}(Mat(2, 2, CV_16FC3), dst); },
                           {"src is 16FC3", "32F or 64F", string("xcore::") + nameOf(function)}));
    }
    EXPECT_TRUE(
        raises([&] { xcore::softmax(scores, dst, 2); }, {"axis is 2", "3 x 4", "from -2 to 1"}));
    EXPECT_TRUE(raises([&] { xcore::logSumExp(scores.reshape(2), dst, -4); },
                       {"axis is -4", "with its channels", "from -3 to 2"}));
    EXPECT_TRUE(haveSameBits(dst, before));

    Mat_<double> wide;
    EXPECT_TRUE(raises([&] { xcore::softmax(scores, wide); }, {"fixed type 64FC1", "32FC1"}));
    vector<float> flat;
    EXPECT_TRUE(raises([&] { xcore::sigmoid(scores, flat); }, {"std::vector", "3 x 4"}));
}

TEST_F(SoftmaxArguments, TheSourceMayBeReplacedByASmallerResult) {
    const Mat original({2, 3}, {1.0, 2.0, 3.0, -4.0, 5.0, 600.0});
    Mat scores = original.clone();
    xcore::logSumExp(scores, scores);
    EXPECT_TRUE(meetsContract({ExpFunction::LogSumExp}, original, scores));
}

TEST_F(SoftmaxArguments, VectorsAndFixedMatrices) {
    vector<float> scores{5, 5, 5, 5};
    xcore::softmax(scores, scores);
    ASSERT_EQ(scores.size(), 4U);
    EXPECT_NEAR(scores[3], 0.25, 1e-7);
    xcore::logSumExp(scores, scores);
    ASSERT_EQ(scores.size(), 1U);
    EXPECT_NEAR(scores[0], 0.25 + std::log(4), 1e-6);

    Matx21d column;
    xcore::softmax(Matx21d(0, -HUGE_VAL), column, 0);
    EXPECT_EQ(column, Matx21d(1, 0));
}

#if CV_VERSION_MAJOR >= 5
TEST_F(SoftmaxArguments, AnArrayOfOneDimensionHasOneAxis) {
    const Mat scores(vector<int>{4}, CV_32F, Scalar(0));
    Mat result;
    xcore::softmax(scores, result, 0);
    EXPECT_EQ(result.dims, 1);
    EXPECT_EQ(result.at<float>(3), 0.25);
    EXPECT_TRUE(raises([&] { xcore::softmax(scores, result, 1); }, {"from -1 to 0"}));
}
#endif

TEST_F(SoftmaxArguments, EmptySources) {
    Mat result(2, 2, CV_32F);
    xcore::softmax(Mat(), result);
    xcore::softmax(result, result);
    EXPECT_TRUE(result.empty());
    Mat_<double> wide(2, 2);
    xcore::sigmoid(Mat(), wide);
    EXPECT_TRUE(wide.empty());
    xcore::logSumExp(Mat(0, 5, CV_64F), result);
    EXPECT_EQ(result.size(), Size(1, 0));
    for (const Mat& empty : {Mat(), Mat(0, 5, CV_32F)}) {
        const xcore::ExtFloat sum = xcore::sumExp(empty);
        EXPECT_EQ(std::tie(sum.mantissa, sum.exponent), std::make_tuple(0, 0));
    }
}

TEST_F(SoftmaxArguments, SumsBeyondTheExponentsPrecision) {
    const xcore::ExtFloat large = xcore::sumExp(vector<float>{FLT_MAX, FLT_MAX});
    EXPECT_TRUE(large.mantissa >= 0.5 && large.mantissa < 1);
    EXPECT_DOUBLE_EQ(large.exponent, FLT_MAX / std::log(2));
    EXPECT_EQ(xcore::sumExp(vector<double>{DBL_MAX}).mantissa, HUGE_VAL);
    EXPECT_EQ(xcore::sumExp(vector<double>{-DBL_MAX}).mantissa, 0);
}

TEST_F(SoftmaxArguments, ASumsInverseScalesToSoftmax) {
    const Mat scores({1, 3}, {5000.0F, 4999.0F, -HUGE_VALF});
    const xcore::ExtFloat sum = xcore::sumExp(scores);
    Mat result;
    xcore::scaleExp(scores, result, {1 / sum.mantissa, -sum.exponent});
    EXPECT_TRUE(meetsContract({ExpFunction::Softmax}, scores, result));
}

}  // namespace
}  // namespace opencv_test
