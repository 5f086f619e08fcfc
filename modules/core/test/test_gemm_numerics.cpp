// The parts of the contract that the bound on ordinary data does not show.
#include <cfloat>
#include <functional>
#include <map>
#include <memory>

#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

using Data = GemmTester::Data;

// Long sums are slow in the reference, so all the backends share one.
const GemmReference& sharedReference(const GemmTester& tester, const string& key) {
    static std::map<string, GemmReference> references;
    return references.try_emplace(key, tester.arguments).first->second;
}

class GemmNumerics : public BackendTest {
protected:
    // On each route, with k whole and with k split.
    static void forEachRoute(const GemmTester& tester,
                             const std::function<void(const Mat&)>& check) {
        for (const char* route : GetParam().routes(tester.arguments.a.type())) {
            for (const int slices : {1, 4}) {
                if (!tester.suits(route, slices)) continue;
                overrides().route = route;
                overrides().slices = slices;
                const Mat result = tester.run(GetParam());
                SCOPED_TRACE(tester.description());
                EXPECT_EQ(xcore::lastPath(),
                          GetParam().path(route + string(slices > 1 ? "-splitk" : "")));
                check(result);
            }
        }
    }

    static void checkBounds(const GemmTester& tester) {
        const GemmReference reference(tester.arguments);
        forEachRoute(tester, [&](const Mat& result) { EXPECT_TRUE(reference.bounds(result)); });
    }

    static void checkRmsOrExactness(Shape shape, int type, Data data) {
        const GemmTester tester(shape, type, shape.k % 8, data);
        const GemmReference& reference =
            sharedReference(tester, format("%d %d %d", shape.k, type, static_cast<int>(data)));
        forEachRoute(tester, [&](const Mat& result) {
            EXPECT_TRUE(reference.bounds(result));
            EXPECT_TRUE(data == Data::SmallIntegers ? reference.equals(result)
                                                    : reference.meetsRmsLimit(result));
        });
    }
};
INSTANTIATE_FOR_BACKENDS(GemmNumerics, gemmBackends());

// An rms needs some hundred elements to mean anything.
TEST_P(GemmNumerics, RmsErrorIsAPlainLoops) {
    for (const int type : GetParam().types()) {
        for (const int k : {101, 1002, 10003}) {
            checkRmsOrExactness({16, 40, k}, type, Data::Signed);
            checkRmsOrExactness({16, 40, k}, type, Data::Positive);
        }
        checkRmsOrExactness({16, 24, 100000}, type, Data::Signed);
    }
}

TEST_P(GemmNumerics, SmallIntegersAreExact) {
    for (const int type : GetParam().types()) {
        checkRmsOrExactness({13, 70, 1001}, type, Data::SmallIntegers);
        checkRmsOrExactness({3, 7, 100000}, type, Data::SmallIntegers);
    }
}

// A small output has too few elements for an rms, so several are stacked.
TEST_P(GemmNumerics, ChosenRoutesHoldOnLongSums) {
    for (const Shape shape :
         {Shape{1, 1, 100000}, Shape{3, 3, 100000}, Shape{1, 200, 20000}, Shape{40, 40, 30000}}) {
        for (const Data data : {Data::Signed, Data::SmallIntegers}) {
            const int count = 1 + 50 / (shape.m * shape.n);
            const GemmTester stack({count * shape.m, shape.n, shape.k}, CV_32F, 0, data);
            GemmTester one(shape, CV_32F, 0, data);
            Mat result;
            for (int row = 0; row < count * shape.m; row += shape.m) {
                one.arguments.a = stack.arguments.a.rowRange(row, row + shape.m);
                one.arguments.b = stack.arguments.b;
                one.arguments.c = stack.arguments.c.rowRange(row, row + shape.m);
                result.push_back(one.run(GetParam()));
            }
            const GemmReference reference(stack.arguments);
            EXPECT_TRUE(data == Data::Signed ? reference.meetsRmsLimit(result)
                                             : reference.equals(result))
                << one.description();
        }
    }
}

TEST_P(GemmNumerics, NarrowRowsAreAccurateAndExact) {
    for (const Data data : {Data::Signed, Data::SmallIntegers}) {
        GemmTester tester({1000, 3, 3}, CV_32F, 0, data);
        const GemmReference reference(tester.arguments);
        const Mat result = tester.margins(kGapless).run(GetParam());
        EXPECT_TRUE(data == Data::Signed ? reference.meetsRmsLimit(result)
                                         : reference.equals(result))
            << tester.description();
    }
}

TEST_P(GemmNumerics, BadlyScaledRowsColumnsAndElements) {
    for (const int type : GetParam().types()) {
        GemmTester tester({13, 37, 70}, type);
        Mat& a = tester.arguments.a;
        Mat& b = tester.arguments.b;
        const int span = CV_MAT_DEPTH(type) == CV_32F ? 20 : 200;
        RNG rng(3);
        const auto scale = [&] { return std::ldexp(1.0, rng.uniform(-span, span)); };
        for (int i = 0; i < a.rows; ++i) a.row(i) *= scale();
        for (int j = 0; j < b.cols; ++j) b.col(j) *= scale();
        for (int k = 0; k < b.rows; ++k) b.row(k)(Rect(k % b.cols, 0, 1, 1)) *= scale();
        checkBounds(tester);
    }
}

// With one term to each result, no larger one hides what a small element has lost.
TEST_P(GemmNumerics, SmallElementsAmongLargeOnesPickedOut) {
    RNG rng(4);
    for (const int span : {12, 20, 28, 60, 110}) {
        for (const int k : {8, 150}) {
            Mat_<float> wide(70, k);
            for (float& value : wide)
                value = std::ldexp(rng.uniform(1.F, 2.F), -rng.uniform(0, span));
            const Mat picks = Mat::eye(k, k, CV_32F) * 0.7;
            GemmTester left({70, k, k}, CV_32F), right({k, 70, k}, CV_32F, GEMM_2_T);
            left.arguments.a = right.arguments.b = wide;
            left.arguments.b = right.arguments.a = picks;
            checkBounds(left.weights(1, 0));
            checkBounds(right.weights(1, 0));
        }
    }
}

// In every 64 steps each factor has one large element, which meets a zero. All the others are
// equal, so their errors add up, and they lie half way between two numbers of fewer bits.
TEST_P(GemmNumerics, ErrorsThatAllPointOneWay) {
    for (const int k : {16, 64, 128, 1024}) {
        for (int drop = 14; drop <= 32; ++drop) {
            GemmTester tester({2, 2, k}, CV_32F);
            GemmArguments& given = tester.arguments;
            const double small = std::ldexp(1 + 0x1p-11, -drop) + 0.98 * 0x1p-39;
            given.a.setTo(small);
            given.b.setTo(small);
            for (int step = 0; step < k; step += 64) {
                given.a.col(step).setTo(1);
                given.a.col(step + 1).setTo(0);
                given.b.row(step).setTo(0);
                given.b.row(step + 1).setTo(1);
            }
            overrides().slices = 1;
            const GemmReference reference(tester.weights(1, 0).arguments);
            for (const char* route : GetParam().routes(CV_32F)) {
                overrides().route = route;
                EXPECT_TRUE(reference.bounds(tester.run(GetParam())))
                    << "2^-" << drop << ", " << tester.description();
            }
        }
    }
}

// From subnormal numbers to FLT_MAX, with results that neither overflow nor underflow.
TEST_P(GemmNumerics, FactorsOfEverySize) {
    const std::pair<int, int> exponents[] = {{128, -30}, {128, -140}, {-135, 30}, {-135, 100},
                                             {78, 20},   {34, -100},  {-48, -48}, {-58, -40},
                                             {-70, 0},   {58, 58}};
    for (const auto& [first, second] : exponents) {
        for (const bool swaps : {false, true}) {
            GemmTester tester({13, 37, 70}, CV_32F);
            Mat_<float> one = swaps ? tester.arguments.b : tester.arguments.a;
            Mat_<float> other = swaps ? tester.arguments.a : tester.arguments.b;
            one(3, 5) = 1 - FLT_EPSILON / 2;
            for (float& value : one) value = std::ldexp(value, first);
            for (float& value : other) value = std::ldexp(value, second);
            checkBounds(tester.weights(1, 0));
        }
    }
}

// Tiles and steps of k with unusual values lie among ordinary ones.
TEST_P(GemmNumerics, ScatteredUnusualValues) {
    for (const int type : {CV_32FC1, CV_32FC2}) {
        GemmTester tester({140, 135, 400}, type);
        const double values[] = {1e-12, 1e-42, 1e12, 1e30, INFINITY, NAN};
        RNG rng(6);
        for (const double value : values) {
            setScalar(tester.arguments.a, rng.uniform(0, 140), rng.uniform(0, 400), value);
            setScalar(tester.arguments.b, rng.uniform(0, 400), rng.uniform(0, 135), value);
        }
        checkBounds(tester);
    }
}

TEST_P(GemmNumerics, RmsErrorOnValuesOfManySizes) {
    for (const Data data : {Data::Signed, Data::Positive}) {
        GemmTester tester({16, 40, 200}, CV_32F, 0, data);
        for (int step = 0; step < 200; step += 9) tester.arguments.a.col(step) *= 1e-15;
        const GemmReference reference(tester.arguments);
        forEachRoute(tester,
                     [&](const Mat& result) { EXPECT_TRUE(reference.meetsRmsLimit(result)); });
    }
}

TEST_P(GemmNumerics, InfinitiesAndNaNsSpreadAsInAPlainLoop) {
    for (const int type : GetParam().types()) {
        GemmTester tester({13, 37, 70}, type);
        GemmArguments& given = tester.arguments;
        const int parts = CV_MAT_CN(type);
        setScalar(given.a, 1, 69 * parts, INFINITY);
        setScalar(given.a, 5, 1, -INFINITY);
        setScalar(given.a, 5, 40, INFINITY);
        setScalar(given.a, 12, 7, NAN);
        setScalar(given.b, 69, 3, 0);
        setScalar(given.b, 20, 37 * parts - 1, INFINITY);
        setScalar(given.b, 0, 16, NAN);
        setScalar(given.c, 8, 8, -INFINITY);
        checkBounds(tester);
    }
}

// The weight must meet the whole sum: on either half alone it would overflow.
TEST_P(GemmNumerics, AHugeAlphaOnASumThatCancels) {
    GemmTester tester({5, 9, 512}, CV_32F);
    tester.weights(FLT_MAX / 4, 0);
    tester.arguments.a.setTo(1);
    tester.arguments.b.setTo(1);
    tester.arguments.b.rowRange(257, 512).setTo(-1);
    overrides().blockBytes = 4 << 10;
    forEachRoute(tester,
                 [](const Mat& result) { EXPECT_EQ(countNonZero(result == FLT_MAX / 2), 45); });
}

TEST_P(GemmNumerics, AZeroBetaNeverReadsC) {
    for (const double beta : {0.0, 1e-60}) {
        GemmTester tester({16, 16, 16}, CV_32F);
        tester.arguments.c.setTo(NAN);
        tester.weights(1, beta).check(GetParam());
        EXPECT_TRUE(checkRange(tester.run(GetParam())));
    }
}

TEST_P(GemmNumerics, AZeroAlphaNeverReadsTheFactors) {
    for (const double alpha : {0.0, 1e-60}) {
        GemmTester tester({16, 16, 16}, CV_32F);
        setScalar(tester.arguments.a, 3, 4, NAN);
        EXPECT_TRUE(haveSameBits(tester.weights(alpha, 2).run(GetParam()), tester.arguments.c * 2));
    }
}

TEST_P(GemmNumerics, NoInnerDimensionGivesBetaC) {
    GemmTester tester({3, 4, 0}, CV_32F);
    tester.arguments.c.setTo(1);
    EXPECT_TRUE(
        haveSameBits(tester.weights(INFINITY, 2).run(GetParam()), Mat(3, 4, CV_32F, Scalar(2))));
}

}  // namespace
}  // namespace opencv_test
