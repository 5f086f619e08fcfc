// Every route of every backend, on sizes around its tiles and blocks.
#include <algorithm>

#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

class GemmRoutes : public BackendTest {
protected:
    // Checks one shape on each route that can take it. Flags and weights rotate between calls.
    void checkEachRoute(Shape shape, int type) {
        const int turn = turn_++;
        GemmTester tester(shape, type, turn % 8);
        if (turn % 5 == 0) tester.weights(-1.25, 0);
        const GemmReference reference(tester.arguments);
        for (const char* route : GetParam().routes(type)) {
            if (!tester.suits(route)) continue;
            overrides().route = route;
            ASSERT_TRUE(reference.bounds(tester.run(GetParam()))) << tester.description();
            ASSERT_EQ(lastRoute(), route) << tester.description();
        }
    }

    // Widths on each side of every number of vectors that a tile can have.
    static vector<int> widthsFor(int type) {
        const int lanes = std::max(1, GetParam().vectorBytes / CV_ELEM_SIZE(type));
        vector<int> widths{1, 2, 3};
        for (int vectors = 1; vectors <= 17; ++vectors) {
            for (const int change : {-1, 0, 1})
                widths.push_back(std::max(1, vectors * lanes + change));
        }
        return widths;
    }

private:
    int turn_ = 0;
};
INSTANTIATE_FOR_BACKENDS(GemmRoutes, gemmBackends());

TEST_P(GemmRoutes, EveryTileHeightAndWidth) {
    const vector<int> heights = GetParam().isOpenCl()
                                    ? vector<int>{1, 2, 3, 5, 6, 7, 9}
                                    : vector<int>{1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 16, 17};
    for (const int type : GetParam().types()) {
        for (const int n : widthsFor(type)) {
            for (const int m : heights)
                ASSERT_NO_FATAL_FAILURE(checkEachRoute({m, n, 1 + (m + n) % 7}, type));
        }
    }
}

TEST_P(GemmRoutes, AroundGroupTilesAndChunks) {
    const int sides[] = {15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 127, 128, 129};
    for (const int type : GetParam().types()) {
        for (const int m : sides) {
            for (const int n : {m, 144 - m, 2})
                ASSERT_NO_FATAL_FAILURE(checkEachRoute({m, n, 5 + m % 13}, type));
        }
    }
}

TEST_P(GemmRoutes, AroundEachStepOfK) {
    for (const int slices : {1, 3}) {
        overrides().slices = slices;
        for (const int type : GetParam().types()) {
            for (const int k : {1,  2,  3,  7,  8,   9,   15,  16,  17,   31,
                                33, 63, 64, 65, 127, 128, 129, 257, 2049, 4097}) {
                for (const Shape shape : {Shape{3, 37, k}, Shape{21, 5, k}, Shape{19, 23, k}}) {
                    ASSERT_NO_FATAL_FAILURE(checkEachRoute(shape, type));
                }
            }
        }
    }
}

// Such a step is also that between complex numbers.
TEST_P(GemmRoutes, GaplessRowsOfTwoScalars) {
    for (const char* route : GetParam().routes(CV_32F)) {
        overrides().route = route;
        for (int flags = 0; flags < 8; ++flags) {
            for (const Shape shape : {Shape{70, 70, 2}, Shape{2, 70, 70}, Shape{70, 2, 70}})
                GemmTester(shape, CV_32F, flags).margins(kGapless).check(GetParam());
        }
    }
}

// With a tiny cache and scratch limit, modest sizes cross every level of blocking.
TEST_P(GemmRoutes, AllFlagsAcrossBlocksAndThreads) {
    overrides().allThreads = true;
    setNumThreads(3);
    const std::pair<int, int> limits[] = {{0, 0}, {4 << 10, 1}, {80 << 10, 1}, {80 << 10, 2}};
    for (const auto& [blockBytes, slices] : limits) {
        overrides().blockBytes = blockBytes;
        overrides().slices = slices;
        for (const int type : GetParam().types()) {
            for (int flags = 0; flags < 8; ++flags) {
                ASSERT_NO_FATAL_FAILURE(checkEachRoute({101, 149, 131}, type));
            }
            ASSERT_NO_FATAL_FAILURE(checkEachRoute({5, 700, 260}, type));
        }
    }
}

TEST_P(GemmRoutes, WithoutAProductTerm) {
    for (const int type : GetParam().types()) {
        for (const int flags : {0, int{GEMM_3_T}}) {
            for (const double beta : {0.0, 1.5}) {
                GemmTester({53, 301, 0}, type, flags).weights(0.6, beta).check(GetParam());
                EXPECT_EQ(xcore::lastPath(), GetParam().path("scale"));
                GemmTester({301, 7, 5}, type, flags).weights(0, beta).check(GetParam());
                EXPECT_EQ(xcore::lastPath(), GetParam().path("scale"));
            }
        }
    }
}

TEST_P(GemmRoutes, RandomShapesOnTheRoutesThatTheyChoose) {
    RNG rng(20);
    const auto side = [&] {
        return static_cast<int>(std::exp(rng.uniform(0.0, std::log(3000.0))));
    };
    const vector<int> types = GetParam().types();
    for (size_t done = 0; done < 300 && !HasFailure();) {
        const Shape shape{side(), side(), side()};
        if (int64{shape.m} * shape.n * (shape.k + 8) > 2'000'000) continue;
        GemmTester tester(shape, types[done++ % types.size()], rng.uniform(0, 8));
        tester.margins(rng.uniform(0, 2) == 0 ? kGapless
                                              : Margins{rng.uniform(0, 9), rng.uniform(0, 9), 1});
        tester.check(GetParam());
    }
}

using GemmCpuRoutes = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmCpuRoutes, cpuBackends());

TEST_P(GemmCpuRoutes, NarrowForEveryWidthAndDepth) {
    for (const int type : {CV_32FC1, CV_64FC1}) {
        const int lanes = GetParam().vectorBytes / CV_ELEM_SIZE(type);
        for (int n = 1; n <= 17; ++n) {
            for (int k = 1; k <= 5; ++k) {
                for (const int m : {73, 96, 2500 + n}) {
                    GemmTester tester({m, n, k}, type, m == 96 ? GEMM_2_T : 0);
                    tester.weights(0.6, m == 73 ? 0 : 1.5).margins(kGapless).check(GetParam());
                    const bool fits = n < lanes && k <= std::min(4, lanes);
                    EXPECT_EQ(lastRoute() == "narrow", fits) << tester.description();
                }
            }
        }
    }
}

// Rows on each side of whole vectors and of a block of B, with C as the output too.
TEST_P(GemmCpuRoutes, ShallowHasTheBitsOfTiles) {
    int turn = 0, taken = 0;
    for (const int type : GetParam().types()) {
        for (int k = 1; k <= 9; ++k) {
            for (const int n : {16, 17, 31, 33, 130, 4096 / k, 4096 / k + 1, 4096 / k + 17}) {
                for (const int m : {1, 2, 3, 8, 13}) {
                    GemmTester tester({m, n, k}, type, ++turn % 4);
                    tester.weights(turn % 3 == 0 ? 1 : 0.6, turn % 7 < 3 ? 0 : 1.5);
                    overrides().route = nullptr;
                    overrides().allThreads = turn % 11 == 0;
                    const Mat result = tester.run(GetParam());
                    if (lastRoute() != "shallow") continue;
                    ++taken;
                    const GemmArguments& given = tester.arguments;
                    Mat inPlace = given.c.clone();
                    xcore::gemm(given.a, given.b, given.alpha, inPlace, given.beta, inPlace,
                                given.flags);
                    ASSERT_TRUE(haveSameBits(inPlace, result)) << tester.description();
                    overrides().route = "packed";
                    ASSERT_TRUE(haveSameBits(result, tester.run(GetParam())))
                        << tester.description();
                }
            }
        }
    }
    EXPECT_EQ(taken > 400, GetParam().vectorBytes >= 16) << taken;
}

// Such a tile adds up runs of k, the last of which may be short.
TEST_P(GemmCpuRoutes, OutputsOfAFewVectors) {
    for (const int type : GetParam().types()) {
        for (const int k : {23, 24, 25, 31, 32, 135, 1031}) {
            for (const Shape shape : {Shape{1, 1, k}, Shape{1, 7, k}, Shape{1, 32, k},
                                      Shape{2, 13, k}, Shape{4, 3, k}}) {
                GemmTester tester(shape, type, k % 2 == 0 ? 0 : GEMM_1_T);
                overrides().route = "small";
                const Mat expected = tester.run(GetParam());
                ASSERT_TRUE(GemmReference(tester.arguments).bounds(expected))
                    << tester.description();
                overrides().blockBytes = 4 << 10;
                for (const char* route : {"stream", "skinny", "packed"}) {
                    overrides().route = route;
                    ASSERT_TRUE(haveSameBits(tester.run(GetParam()), expected))
                        << tester.description();
                }
            }
        }
    }
}

// Gapless rows of two to four elements are transposed by their own code.
TEST_P(GemmCpuRoutes, PointsInEitherLayout) {
    for (const int type : GetParam().types()) {
        for (int few = 2; few <= 5; ++few) {
            for (int flags = 0; flags < 8; ++flags) {
                for (const Shape shape :
                     {Shape{1003, few, few}, Shape{few, 1003, few}, Shape{few, few, 1003}}) {
                    GemmTester(shape, type, flags).margins(kGapless).check(GetParam());
                }
            }
        }
    }
}

TEST_P(GemmCpuRoutes, ShapesChooseTheirRoutes) {
    // Three routes exist to fill lanes, which a scalar target does not have.
    const bool hasLanes = GetParam().vectorBytes >= 16;
    const tuple<Shape, int, const char*> cases[] = {
        {{3, 3, 3}, 0, "tiny"},
        {{64, 64, 64}, 0, "small"},
        {{1, 4096, 200}, 0, "stream"},
        {{1, 512, 1024}, 0, "stream-splitk"},
        {{512, 1, 1024}, 0, hasLanes ? "dot" : "packed-splitk"},
        {{2, 2, 20000}, GEMM_2_T, hasLanes ? "dot-splitk" : "small-splitk"},
        {{64, 2048, 256}, 0, "skinny"},
        {{64, 64, 10000}, 0, "skinny-splitk"},
        {{300, 300, 300}, 0, "packed"},
        {{300, 300, 2}, 0, hasLanes ? "shallow" : "packed"},
        {{5000, 3, 3}, 0, hasLanes ? "narrow" : "small"},
    };
    for (const auto& [shape, flags, route] : cases) {
        GemmTester(shape, CV_32F, flags).margins(kGapless).check(GetParam());
        EXPECT_EQ(xcore::lastPath(), GetParam().path(route));
    }
}

// Past the real limits on packed A and on waiting sums, with the prefetching that large data gets.
TEST_F(XcoreTest, GemmLargerThanItsBlocks) {
    const Backend best = cpuBackends().front();
    GemmTester({2300, 1100, 2100}, CV_32F, GEMM_1_T | GEMM_3_T).check(best);
    EXPECT_EQ(xcore::lastPath(), best.path("packed"));
}

}  // namespace
}  // namespace opencv_test
