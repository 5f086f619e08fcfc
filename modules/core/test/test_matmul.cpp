// Each product of a batch against gemm's contract, on every SIMD target and device class.
#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

struct Problem {
    vector<int> aBatch, bBatch;
    Shape shape;
    int type = CV_32F, flags = 0;
    Margins margins = kOddMargins;
};

Mat randomBatch(vector<int> sizes, int rows, int cols, bool isTransposed, int type) {
    sizes.insert(sizes.end(), {isTransposed ? cols : rows, isTransposed ? rows : cols});
    Mat batch(sizes, type);
    if (!batch.empty()) randu(scalarsOf(batch), -1, 1);
    return batch;
}

// The one that goes with the output's matrix of that number.
Mat matrixOf(const Mat& batch, const Mat& output, int number) {
    size_t offset = 0;
    for (int back = 3; back <= batch.dims; number /= output.size[output.dims - back++]) {
        const int axis = batch.dims - back;
        offset += number % output.size[output.dims - back] % batch.size[axis] * batch.step[axis];
    }
    return {batch.size[batch.dims - 2], batch.size[batch.dims - 1], batch.type(),
            batch.data + offset};
}

testing::AssertionResult isProductOf(const Mat& a, const Mat& b, int flags, const Mat& result) {
    for (int number = 0; number < static_cast<int>(result.total(0, result.dims - 2)); ++number) {
        const GemmReference reference(
            {matrixOf(a, result, number), matrixOf(b, result, number), 1, Mat(), 0, flags});
        if (auto verdict = reference.bounds(matrixOf(result, result, number)); !verdict)
            return verdict << " in matrix " << number << ", by " << xcore::lastPath();
    }
    return testing::AssertionSuccess();
}

class Matmul : public BackendTest {
protected:
    static Mat multiply(const Mat& a, const Mat& b, const Problem& problem) {
        vector<int> sizes(std::max(a.dims, b.dims) - 2, 1);
        for (const vector<int>& batch : {problem.aBatch, problem.bBatch}) {
            std::transform(batch.rbegin(), batch.rend(), sizes.rbegin(), sizes.rbegin(),
                           [](int first, int second) { return std::max(first, second); });
        }
        const Mat blank = randomBatch(sizes, problem.shape.m, problem.shape.n, false, problem.type);
        Guarded first = amongNans(a, problem.margins), second = amongNans(b, problem.margins);
        Guarded dst = amongNans(blank, problem.margins);
        if (GetParam().isOpenCl()) {
            xcore::matmul(first.onDevice(), second.onDevice(), dst.onDevice(), problem.flags);
        } else {
            xcore::matmul(first.onHost(), second.onHost(), dst.onHost(), problem.flags);
        }
        EXPECT_TRUE(GetParam().servedLastCall());
        Mat result = dst.takeResult();
        EXPECT_TRUE(first.isUnchanged() && second.isUnchanged() && dst.isUnchanged());
        return result;
    }

    // With other steps it must give the same bits.
    static void check(Problem problem) {
        const auto [m, n, k] = problem.shape;
        const Mat a = randomBatch(problem.aBatch, m, k, problem.flags & GEMM_1_T, problem.type);
        const Mat b = randomBatch(problem.bBatch, k, n, problem.flags & GEMM_2_T, problem.type);
        SCOPED_TRACE(format("%s by %s, %s, flags %d", sizesText(a).c_str(), sizesText(b).c_str(),
                            typeToString(problem.type).c_str(), problem.flags));
        const Mat result = multiply(a, b, problem);
        EXPECT_TRUE(isProductOf(a, b, problem.flags, result));
        problem.margins = kNoMargins;
        EXPECT_TRUE(haveSameBits(multiply(a, b, problem), result));
    }
};
INSTANTIATE_FOR_BACKENDS(Matmul, allBackends());

TEST_P(Matmul, TheOutputMayBeEitherFactor) {
    const Mat factors[] = {randomBatch({5}, 90, 90, false, CV_32F),
                           randomBatch({5}, 90, 90, false, CV_32F)};
    for (const int side : {0, 1}) {
        Guarded a(factors[0]), b(factors[1]);
        Guarded& dst = side == 0 ? a : b;
        GetParam().isOpenCl() ? xcore::matmul(a.onDevice(), b.onDevice(), dst.onDevice())
                              : xcore::matmul(a.onHost(), b.onHost(), dst.onHost());
        EXPECT_TRUE(isProductOf(factors[0], factors[1], 0, dst.takeResult()));
    }
}

TEST_P(Matmul, SmallSidesInLongBatches) {
    overrides().allThreads = true;
    setNumThreads(3);
    for (const int side : {1, 2, 3, 4, 5, 8, 15, 16, 17, 32, 33, 70}) {
        const int count = 2 + 700 / (side * side);
        check({{count}, {count}, {side, side, side}});
        check({{count}, {}, {side + 1, side, 3}});
        check({{1}, {count}, {side, 1, side}});
    }
    EXPECT_NE(xcore::lastPath().find("batch"), string::npos);
}

TEST_P(Matmul, EveryTypeAndTransposition) {
    for (const int type : GetParam().types()) {
        for (int flags = 0; flags < 4; ++flags) check({{5}, {5}, {6, 19, 7}, type, flags});
    }
}

TEST_P(Matmul, BatchesAreBroadcast) {
    check({{}, {}, {5, 3, 4}});
    check({{1, 1}, {1}, {5, 3, 4}});
    check({{3, 1}, {4}, {5, 3, 4}});
    check({{3}, {2, 3}, {5, 3, 4}});
}

TEST_P(Matmul, ALargeSharedFactorMakesOneProduct) {
    for (const int m : {1, 3}) {
        check({{2, 9}, {1}, {m, 70, 300}});
        EXPECT_EQ(xcore::lastPath().find("batch"), string::npos);
    }
    check({{4}, {}, {3, 70, 80}, CV_32F, GEMM_1_T});
}

TEST_P(Matmul, LargerProductsGoOneByOne) {
    overrides().allThreads = true;
    setNumThreads(2);
    overrides().route = GetParam().routes(CV_32F).at(1);
    for (const int count : {2, 3}) check({{count}, {count}, {40, 90, 300}});
    EXPECT_EQ(lastRoute(), "batch");
}

// On the CPU they meet each route, as they are and transposed.
TEST_P(Matmul, ThinProductsPastTheSmallSizes) {
    const Shape shapes[] = {{90, 3, 2},   {3, 90, 2},  {5, 130, 2}, {1, 9, 80},
                            {100, 2, 40}, {100, 5, 5}, {9, 83, 21}};
    for (const Shape shape : shapes) {
        for (int flags = 0; flags < (GetParam().isOpenCl() ? 1 : 4); ++flags)
            check({{5}, {5}, shape, CV_32F, flags});
    }
}

TEST_P(Matmul, SoDoFewLongSums) {
    check({{2}, {2}, {3, 3, 5000}});
    EXPECT_EQ(lastRoute(), "batch");
}

TEST_P(Matmul, TheOutputMayBeAFactorAndKMayBeZero) {
    const Mat a = randomBatch({6}, 4, 4, false, CV_32F), b = randomBatch({6}, 4, 4, false, CV_32F);
    const auto run = [&](auto first, auto second) {
        a.copyTo(first);
        b.copyTo(second);
        xcore::matmul(first, second, second);
        EXPECT_TRUE(isProductOf(a, b, 0, _InputArray(second).getMat()));
        xcore::matmul(Mat({6, 4, 0}, CV_32F), Mat({6, 0, 4}, CV_32F), second);
        EXPECT_EQ(countNonZero(scalarsOf(_InputArray(second).getMat())), 0);
    };
    GetParam().isOpenCl() ? run(UMat(), UMat()) : run(Mat(), Mat());
    EXPECT_TRUE(GetParam().servedLastCall());
}

TEST(MatmulArguments, EachFaultIsNamedAndNothingIsWritten) {
    const Mat batch({5, 3, 4}, CV_32F);
    Mat dst;
    EXPECT_TRUE(raises([&] { xcore::matmul(batch, batch, dst); },
                       {"each matrix of a is 3 x 4", "4 columns"}));
    EXPECT_TRUE(raises(
        [&] {
            xcore::matmul(batch, Mat({2, 4, 3}, CV_32F), dst);
        },
        {"5 x 3 x 4", "2 x 4 x 3"}));
    EXPECT_TRUE(raises([&] { xcore::matmul(batch, Mat(4, 3, CV_64F), dst); }, {"b is 64FC1"}));
    EXPECT_TRUE(
        raises([&] { xcore::matmul(Mat(3, 3, CV_8U), Mat(3, 3, CV_8U), dst); }, {"a is 8UC1"}));
    EXPECT_TRUE(raises([&] { xcore::matmul(Mat(), batch, dst); }, {"must be a matrix"}));
    EXPECT_TRUE(raises([&] { xcore::matmul(batch, batch, dst, GEMM_3_T); }, {"flags is 4"}));
    EXPECT_TRUE(dst.empty());
}

using GemmBias = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmBias, gemmBackends());

TEST_P(GemmBias, ARowOrAColumnStandsForAll) {
    for (const Shape shape : {Shape{2, 3, 2}, {70, 37, 20}, {300, 3, 3}, {3, 150, 140}}) {
        for (const int type : {CV_32FC1, CV_32FC2}) {
            for (const int flags : {0, GEMM_2_T | GEMM_3_T}) {
                GemmTester tester(shape, type, flags);
                const Mat whole = tester.arguments.c.clone();
                for (const Mat& bias : {whole.row(0), whole.col(0), whole.row(0).col(0)}) {
                    tester.arguments.c =
                        repeat(bias, whole.rows / bias.rows, whole.cols / bias.cols);
                    const GemmReference reference(tester.arguments);
                    tester.arguments.c = bias.clone();
                    for (const char* route : GetParam().routes(type)) {
                        overrides().route = route;
                        EXPECT_TRUE(reference.bounds(tester.run(GetParam())))
                            << tester.description();
                    }
                    overrides().route = nullptr;
                    EXPECT_TRUE(reference.bounds(tester.run(GetParam()))) << tester.description();
                }
            }
        }
    }
}

TEST(GemmBiasArguments, AScalarIsNotTakenForAColumn) {
    const Mat square = Mat::eye(4, 4, CV_64F);
    Mat dst;
    EXPECT_TRUE(
        raises([&] { xcore::gemm(square, square, 1, Scalar(1), 1, dst); }, {"src3 is a Scalar"}));
}

TEST(GemmBiasArguments, ItMayLieInTheOutput) {
    Mat dst(Matx22f(1, 2, 3, 4));
    xcore::gemm(Mat::eye(2, 2, CV_32F), Mat::eye(2, 2, CV_32F), 10, dst.row(0), 1, dst);
    EXPECT_MAT_NEAR(dst, Mat(Matx22f(11, 2, 1, 12)), 0);
}

}  // namespace
}  // namespace opencv_test
