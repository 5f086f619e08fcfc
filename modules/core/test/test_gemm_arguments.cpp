// What gemm accepts, and what it says of the rest.
#include <thread>

#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

// With a Mat and with a UMat as the output, which must both stay as they were.
void expectRejected(const GemmArguments& given, const vector<string>& words) {
    const Mat before(2, 2, CV_32F, Scalar(7));
    Mat onHost = before.clone();
    UMat onDevice;
    before.copyTo(onDevice);
    EXPECT_TRUE(raises(
        [&] {
            xcore::gemm(given.a, given.b, given.alpha, given.c, given.beta, onHost, given.flags);
        },
        words));
    EXPECT_TRUE(raises(
        [&] {
            xcore::gemm(given.a, given.b, given.alpha, given.c, given.beta, onDevice, given.flags);
        },
        words));
    EXPECT_TRUE(haveSameBits(onHost, before));
    EXPECT_TRUE(haveSameBits(onDevice.getMat(ACCESS_READ), before));
}

Mat ones(int rows, int cols, int type = CV_32F) { return {rows, cols, type, Scalar::all(1)}; }

TEST(GemmArguments, WrongTypesAreNamed) {
    expectRejected({ones(2, 3), ones(3, 2, CV_64F), 1, {}, 0, 0},
                   {"src2 is 64FC1", "src1 is 32FC1"});
    expectRejected({ones(2, 3), ones(3, 2), 1, ones(2, 2, CV_32FC2), 1, 0},
                   {"src3 is 32FC2", "32FC1"});
    expectRejected({ones(2, 2, CV_8U), ones(2, 2, CV_8U), 1, {}, 0, 0}, {"src1 is 8UC1", "64FC2"});
    expectRejected({ones(2, 2, CV_32FC3), ones(2, 2, CV_32FC3), 1, {}, 0, 0}, {"src1 is 32FC3"});
}

TEST(GemmArguments, WrongSizesAreNamed) {
    expectRejected({ones(2, 3), ones(4, 2), 1, {}, 0, 0}, {"src1 is 2 x 3", "src2 is 4 x 2"});
    expectRejected({ones(2, 3), ones(3, 2), 0, {}, 0, GEMM_2_T},
                   {"src2 is 3 x 2 before it is transposed"});
    expectRejected({ones(2, 3), ones(3, 5), 1, ones(5, 2), 1, 0},
                   {"src3 is 5 x 2", "2 x 5 product"});
    expectRejected({Mat(vector<int>{2, 3, 4}, CV_32F), ones(3, 2), 1, {}, 0, 0},
                   {"src1 is 2 x 3 x 4"});
    expectRejected({Mat(), ones(3, 2), 1, {}, 0, 0}, {"src1 is empty"});
    expectRejected({ones(2, 3), Mat(), 1, {}, 0, 0}, {"src2 is empty"});
}

TEST(GemmArguments, AListOfArraysIsNamed) {
    const vector<Mat> list{ones(2, 2)};
    Mat result;
    EXPECT_TRUE(raises([&] { xcore::gemm(ones(2, 2), list, 1, noArray(), 0, result); },
                       {"src2 is a list"}));
    EXPECT_NO_THROW(xcore::gemm(ones(2, 2), ones(2, 2), 1, list, 0, result));
}

TEST(GemmArguments, UnknownFlagsAreNamed) {
    expectRejected({ones(2, 2), ones(2, 2), 1, {}, 0, 8}, {"flags is 8"});
}

TEST(GemmArguments, AnOutputThatCannotHoldTheResultIsNamed) {
    const auto into = [](OutputArray dst) {
        xcore::gemm(ones(2, 3), ones(3, 2), 1, noArray(), 0, dst);
    };
    Mat_<double> doubles;
    Matx33f tooLarge;
    vector<float> flat;
    const Mat parent = ones(4, 4);
    EXPECT_TRUE(raises([&] { into(doubles); }, {"dst", "64FC1", "32FC1"}));
    EXPECT_TRUE(raises([&] { into(tooLarge); }, {"dst", "3 x 3", "2 x 2"}));
    EXPECT_TRUE(raises([&] { into(parent.row(1)); }, {"dst", "1 x 4", "2 x 2"}));
    EXPECT_TRUE(raises([&] { into(flat); }, {"dst", "vector", "2 x 2"}));
    EXPECT_TRUE(raises([&] { into(noArray()); }, {"dst"}));
    EXPECT_TRUE(haveSameBits(parent, ones(4, 4)));
}

TEST(GemmArguments, CIsIgnoredWhenEmptyOrUnweighted) {
    Mat result;
    xcore::gemm(ones(2, 3), ones(3, 2), 1, ones(9, 9, CV_8U), 0, result);
    EXPECT_TRUE(haveSameBits(result, ones(2, 2) * 3));
    xcore::gemm(ones(2, 3), ones(3, 2), 2, Mat(), 5, result, GEMM_3_T);
    EXPECT_TRUE(haveSameBits(result, ones(2, 2) * 6));
    xcore::gemm(ones(2, 3), ones(3, 2), 3, noArray(), 5, result);
    EXPECT_TRUE(haveSameBits(result, ones(2, 2) * 9));
}

template <class Array>
void checkEmptyOutput() {
    Array result(2, 2, CV_8U);
    xcore::gemm(Array(0, 3, CV_64F), Array(3, 5, CV_64F), 1, noArray(), 0, result);
    EXPECT_EQ(Size(result.cols, result.rows), Size(5, 0));
    EXPECT_EQ(result.type(), CV_64F);
}

TEST(GemmArguments, AnEmptyProductGivesAnEmptyOutput) {
    checkEmptyOutput<Mat>();
    checkEmptyOutput<UMat>();
}

TEST(GemmArguments, MatxVectorsAndExpressions) {
    Matx22d matrix(1, 2, 3, 4);
    xcore::gemm(matrix, matrix, 1, Mat::eye(2, 2, CV_64F), 1, matrix);
    EXPECT_EQ(matrix, Matx22d(8, 10, 15, 23));

    vector<float> row{1, 2};
    xcore::gemm(row, ones(2, 300), 1, noArray(), 0, row);
    EXPECT_EQ(row, vector<float>(300, 3));
    xcore::gemm(ones(4, 300), row, 1, noArray(), 0, row, GEMM_2_T);
    EXPECT_EQ(row, vector<float>(4, 900));
}

TEST(GemmArguments, LastPathBelongsToTheThread) {
    Mat result;
    xcore::gemm(ones(2, 2), ones(2, 2), 1, noArray(), 0, result);
    std::thread([] { EXPECT_EQ(xcore::lastPath(), ""); }).join();
    EXPECT_EQ(lastRoute(), "tiny");
}

}  // namespace
}  // namespace opencv_test
