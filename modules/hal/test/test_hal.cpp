// The hooks, called as OpenCV's core calls them. The long suite tests them inside OpenCV.
#include "gemm_tester.hpp"

namespace {

// What the hook that was there before xcore's returns.
constexpr int kDeclined = 77;

template <class... Arguments>
int earlierHook(Arguments... /*arguments*/) {
    return kDeclined;
}

}  // namespace

#undef HAVE_LAPACK  // without it, more products are summed in doubles
#define cv_hal_gemm32f earlierHook
#define cv_hal_minMaxIdx earlierHook
#include <xcore_hal/hooks.hpp>

namespace opencv_test {
namespace {

void multiply(const GemmArguments& given, Mat& d) {
    const auto call = [&](auto zero, auto hook) {
        using T = decltype(zero);
        EXPECT_EQ(hook(given.a.ptr<T>(), given.a.step, given.b.ptr<T>(), given.b.step,
                       static_cast<T>(given.alpha), given.c.ptr<T>(), given.c.step,
                       static_cast<T>(given.beta), d.ptr<T>(), d.step, given.a.rows, given.a.cols,
                       d.cols, given.flags),
                  CV_HAL_ERROR_OK);
    };
    if (d.type() == CV_32FC1) call(0.0F, [](auto... rest) { return cv_hal_gemm32f(rest...); });
    if (d.type() == CV_64FC1) call(0.0, [](auto... rest) { return cv_hal_gemm64f(rest...); });
    if (d.type() == CV_32FC2) call(0.0F, [](auto... rest) { return cv_hal_gemm32fc(rest...); });
    if (d.type() == CV_64FC2) call(0.0, [](auto... rest) { return cv_hal_gemm64fc(rest...); });
}

Mat productOf(const GemmArguments& given) {
    const int rows = given.flags & GEMM_1_T ? given.a.cols : given.a.rows;
    const int cols = given.flags & GEMM_2_T ? given.b.rows : given.b.cols;
    Guarded guarded(Mat(rows, cols, given.a.type(), Scalar::all(NAN)));
    Mat d = guarded.onHost();
    multiply(given, d);
    Mat result = guarded.takeResult();
    EXPECT_TRUE(guarded.isUnchanged());
    return result;
}

// Each scalar is the float nearest to a sum in doubles, but for a tie that rounding has broken.
testing::AssertionResult isRoundedOnce(GemmArguments given, const Mat& result) {
    for (Mat* operand : {&given.a, &given.b, &given.c}) operand->convertTo(*operand, CV_64F);
    Mat exact, found;
    xcore::gemm(given.a, given.b, static_cast<float>(given.alpha), given.c,
                static_cast<float>(given.beta), exact, given.flags);
    result.convertTo(found, CV_64F);
    const Mat excess = abs(found - exact) - abs(exact) * (0.5 * FLT_EPSILON);
    double worst = 0;
    cv::minMaxIdx(excess.reshape(1), nullptr, &worst);
    if (worst <= 1e-9 && checkRange(result)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "an error passes half an ulp by " << worst;
}

using HalGemm = BackendTest;
INSTANTIATE_FOR_BACKENDS(HalGemm, cpuBackends());

TEST_P(HalGemm, EveryTypeAndTransposition) {
    for (const Shape shape : {Shape{1, 1, 1}, {3, 3, 3}, {7, 1, 19}, {1, 21, 5}, {113, 105, 101}}) {
        for (const int type : GetParam().types()) {
            for (int flags = 0; flags < 8; ++flags) {
                const GemmTester tester(shape, type, flags);
                EXPECT_TRUE(GemmReference(tester.arguments).bounds(productOf(tester.arguments)))
                    << tester.description();
            }
        }
    }
}

TEST_P(HalGemm, SmallProductsAreSummedInDoubles) {
    for (const Shape shape : {Shape{6, 6, 6},
                              {3, 3, 120000},
                              {9, 1, 33},
                              {99, 99, 99},
                              {6, 6, 5000},
                              {1, 5000, 70},
                              {3, 300, 4200},
                              {4000, 1, 90},
                              {300, 290, 10}}) {
        for (const int type : {CV_32FC1, CV_32FC2}) {
            for (const int flags : {0, int{GEMM_1_T}, GEMM_2_T | GEMM_3_T}) {
                const GemmTester tester(shape, type, flags);
                if (tester.arguments.a.rows >= 100 && shape.n >= 100 &&
                    shape.m * shape.n * shape.k >= 1000000)
                    continue;
                EXPECT_TRUE(isRoundedOnce(tester.arguments, productOf(tester.arguments)))
                    << tester.description();
            }
        }
    }
}

TEST(Hal, TheBitsDoNotDependOnThreadsOrSteps) {
    const GemmTester tester({70, 900, 700}, CV_32F);
    const Mat expected = productOf(tester.arguments);
    GemmArguments apart = tester.arguments;
    for (Mat* operand : {&apart.a, &apart.b}) {
        const Rect region(Point(3, 0), operand->size());
        Mat wide(operand->rows, operand->cols + 5, CV_32F);
        operand->copyTo(wide(region));
        *operand = wide(region);
    }
    setNumThreads(1);
    EXPECT_TRUE(haveSameBits(productOf(apart), expected));
    setNumThreads(-1);
}

TEST(Hal, CMayBeNullOrTheOutputAndTheOutputAFactor) {
    for (const int side : {8, 150}) {
        GemmArguments given = GemmTester({side, side, side}, CV_32F).arguments;
        const Mat expected = productOf(given);
        for (Mat GemmArguments::*operand :
             {&GemmArguments::a, &GemmArguments::b, &GemmArguments::c}) {
            GemmArguments own = given;
            own.*operand = (given.*operand).clone();
            multiply(own, own.*operand);
            EXPECT_TRUE(haveSameBits(own.*operand, expected));
        }
        given.c.release();
        EXPECT_TRUE(GemmReference(given).bounds(productOf(given)));
    }
}

TEST(Hal, AStepOfZeroMeansNoGaps) {
    const float a[] = {1, 2, 3, 4};
    Matx22f d;
    cv_hal_gemm32f(a, 0, a, 0, 1.0F, static_cast<const float*>(nullptr), 0, 0.0F, d.val, 0, 2, 2, 2,
                   0);
    EXPECT_EQ(d, Matx22f(7, 10, 15, 22));
}

struct Found {
    double least = 0, greatest = 0;
    Vec2i leastAt, greatestAt;
};

int search(const Mat& src, Found& found, bool locates = true, uchar* mask = nullptr) {
    return cv_hal_minMaxIdx(src.data, src.step, src.cols, src.rows, src.depth(), &found.least,
                            &found.greatest, locates ? found.leastAt.val : nullptr,
                            locates ? found.greatestAt.val : nullptr, mask);
}

TEST(Hal, ASearchGivesTheRowAndThenTheColumn) {
    for (int depth = CV_8U; depth <= CV_64F; ++depth) {
        Mat parent(40, 90, depth, Scalar(0)), src = parent(Rect(1, 2, 30, 20));
        src = 5;
        src(Rect(7, 3, 2, 2)) = 1;
        src(Rect(29, 19, 1, 1)) = 9;
        Found found;
        ASSERT_EQ(search(src, found), CV_HAL_ERROR_OK);
        EXPECT_EQ(Vec2d(found.least, found.greatest), Vec2d(1, 9));
        EXPECT_EQ(found.leastAt, Vec2i(3, 7));
        EXPECT_EQ(found.greatestAt, Vec2i(19, 29));
    }
}

TEST(Hal, AnArrayOfOneDimensionHasOneIndex) {
    const uchar values[100] = {3, 1, 9, 4};
    for (const auto& [step, expected] :
         {pair{1, Vec2i(2, -7)}, {100, Vec2i(0, 2)}, {0, Vec2i(0, 2)}}) {
        Vec2i at(-7, -7);
        ASSERT_EQ(cv_hal_minMaxIdx(values, step, 100, 1, CV_8U, nullptr, nullptr, nullptr, at.val,
                                   nullptr),
                  CV_HAL_ERROR_OK);
        EXPECT_EQ(at, expected);
    }
}

TEST(Hal, ASearchThatItCannotSeeWholeGoesToTheEarlierHook) {
    Found found;
    Mat mask(14, 16, CV_8U, Scalar(1));
    EXPECT_EQ(search(mask, found, true, mask.data), kDeclined);
    EXPECT_EQ(search(Mat(14, 16, CV_8UC2, Scalar(1, 2)), found, false), kDeclined);
    EXPECT_EQ(search(mask, found, false), CV_HAL_ERROR_OK);
}

TEST(Hal, ASearchThatFindsNothingGoesToTheEarlierHook) {
    Found found;
    EXPECT_EQ(search(Mat(14, 16, CV_32F, Scalar(NAN)), found), kDeclined);
    EXPECT_EQ(search(Mat(14, 16, CV_32F, Scalar(NAN)), found, false), kDeclined);
    EXPECT_EQ(search(Mat(), found), kDeclined);
}

}  // namespace
}  // namespace opencv_test
