// sumExp, scaleExp and sigmoid, on every SIMD target and device class.
#include <cfloat>

#include "exp_tester.hpp"

namespace opencv_test {
namespace {

using Exp = BackendTest;
INSTANTIATE_FOR_BACKENDS(Exp, allBackends());

// Up to two tiles of four vectors, then multiples of one, and around the parts of a long sum.
vector<int> lengthsAroundTiles(const Backend& backend) {
    const int tile = std::max(backend.vectorBytes, 16);
    vector<int> lengths;
    for (int length = 1; length < 2 * tile; ++length) lengths.push_back(length);
    for (int tiles = 2; tiles < 10; ++tiles) lengths.push_back(tiles * tile);
    for (const int part : {1024, 2048, 4096, 16384})
        lengths.insert(lengths.end(), {part - 1, part, part + 1});
    return lengths;
}

TEST_P(Exp, SumsAndScalesWhereAFloatOverflows) {
    for (const int depth : realDepths(GetParam())) {
        for (const int length : lengthsAroundTiles(GetParam())) {
            for (const ExpFunction function : {ExpFunction::SumExp, ExpFunction::ScaleExp}) {
                ExpTester(function, depth)
                    .elements(length)
                    .iterations(depth == CV_32F ? 15 : 2)
                    .check(GetParam());
            }
        }
    }
}

TEST_P(Exp, LongSumsDoNotDrift) {
    ExpTester(ExpFunction::SumExp).elements(1'000'000).check(GetParam());
    ExpTester(ExpFunction::SumExp).elements(10'000'000).margins(kNoMargins).check(GetParam());
    for (const int depth : realDepths(GetParam())) {
        ExpTester tester(ExpFunction::SumExp, depth);
        tester.elements(300'000).range(0.1, 0.1).check(GetParam());
        // Each of the rest is less than half an ulp of the first.
        const double small = depth == CV_32F ? -16.7 : -36.8;
        tester.values([=](RNG&, int index) { return index == 0 ? 0 : small; }).check(GetParam());
    }
}

TEST_P(Exp, SumsOfAnyMagnitude) {
    for (const int depth : realDepths(GetParam())) {
        for (const double centre : {-1e4, -2048.0, -256.0, -100.0, 0.0, 255.0, 2047.0, 9990.0}) {
            ExpTester tester(ExpFunction::SumExp, depth);
            tester.sizes({9, 777}, 3).range(centre - 2, centre + 2).check(GetParam());
            tester.values([=](RNG&, int index) { return centre - 3 + index * 2e-4; })
                .check(GetParam());
        }
    }
}

TEST_P(Exp, SumsWithMasksAndSpecialValues) {
    for (const int depth : realDepths(GetParam())) {
        ExpTester tester(ExpFunction::SumExp, depth);
        tester.elements(20001);
        for (const double special : {-HUGE_VAL, -double{FLT_MAX}, -1e30, HUGE_VAL, double{NAN}}) {
            tester.values([=](RNG& rng, int index) {
                return index < 17000 ? special : rng.uniform(-5.0, 5.0);
            });
            tester.check(GetParam());
            tester.values([=](RNG&, int index) { return index == 20000 ? special : 1; })
                .check(GetParam());
        }
        tester.values([](RNG&, int) { return -HUGE_VAL; }).check(GetParam());
    }
}

TEST_P(Exp, ASumsBitsDependOnNeitherThreadsNorLayout) {
    ExpTester tester(ExpFunction::SumExp);
    const Mat first = tester.sizes({131, 517}).margins(kNoMargins).check(GetParam());
    overrides().allThreads = true;
    for (const int threads : {1, 2, 7}) {
        setNumThreads(threads);
        EXPECT_TRUE(haveSameBits(tester.margins({threads, 2, 1}).check(GetParam()), first));
    }
}

// Each range runs from underflow through every binade to overflow.
TEST_P(Exp, ScalesOfAnySize) {
    const xcore::ExtFloat scales[] = {{1, 0},         {-0.7, 3},       {1e-30, 100},
                                      {3e200, -700},  {0.9, 0.37},     {1.9, -368},
                                      {0.5, 371},     {0.61, -2950},   {0.83, 2960},
                                      {0.77, -13000}, {0.55, 13001.5}, {1, 4095.3000000000006}};
    for (const int depth : realDepths(GetParam())) {
        const double reach = depth == CV_32F ? 120 : 800;
        for (const xcore::ExtFloat scale : scales) {
            const double centre =
                -scale.exponent * std::log(2) - std::log(std::abs(scale.mantissa));
            ExpTester(ExpFunction::ScaleExp, depth)
                .sizes({4, 2500}, 2)
                .scale(scale)
                .range(centre - reach, centre + reach)
                .check(GetParam());
        }
    }
}

TEST_P(Exp, EachElementIsAlone) {
    const double special[] = {100,  NAN,   HUGE_VAL, 1,     -HUGE_VAL, -FLT_MAX, FLT_MAX,
                              88.7, 88.73, -0.0,     -1e30, 200,       -87.3};
    const auto draw = [&](RNG&, int index) { return special[index % std::size(special)]; };
    for (const int depth : realDepths(GetParam())) {
        ExpTester(ExpFunction::Sigmoid, depth).elements(100).values(draw).check(GetParam());
        for (const xcore::ExtFloat scale : vector<xcore::ExtFloat>{{1, 0},
                                                                   {-1, -200},
                                                                   {1, 1e15},
                                                                   {1, -1e15},
                                                                   {1, 1e300},
                                                                   {1, -1e300},
                                                                   {NAN, 0},
                                                                   {1, NAN}}) {
            ExpTester(ExpFunction::ScaleExp, depth)
                .elements(100)
                .values(draw)
                .scale(scale)
                .check(GetParam());
        }
    }
    const Mat overflowed =
        ExpTester(ExpFunction::ScaleExp).range(100, 100).scale({1, 0}).check(GetParam());
    EXPECT_EQ(overflowed.at<float>(0), HUGE_VALF);
}

TEST_P(Exp, AScaleOfZeroOrInfinity) {
    for (const int depth : realDepths(GetParam())) {
        for (const double mantissa : {0.0, HUGE_VAL, -HUGE_VAL}) {
            Mat src(1, 100, depth);
            randu(src, -3, 3);
            Mat_<double> results;
            const auto run = [&](auto dst) {
                src.copyTo(dst);
                xcore::scaleExp(dst, dst, {mantissa, 0});
                dst.convertTo(results, CV_64F);
            };
            GetParam().isOpenCl() ? run(UMat()) : run(Mat());
            EXPECT_EQ(std::count(results.begin(), results.end(), mantissa), 100);
        }
    }
}

TEST_P(Exp, SigmoidKeepsItsPrecisionInBothTails) {
    overrides().allThreads = true;
    for (const int depth : realDepths(GetParam())) {
        for (const double reach : {1e-3, 3.0, 110.0, 800.0}) {
            ExpTester tester(ExpFunction::Sigmoid, depth);
            tester.sizes({3, 5, 1111}).range(-reach, reach).inPlace(reach > 100).check(GetParam());
        }
    }
}

}  // namespace
}  // namespace opencv_test
