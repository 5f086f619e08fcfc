// Softmax and its logarithmic forms, on every SIMD target and device class.
#include <cfloat>
#include <set>

#include "exp_tester.hpp"

namespace opencv_test {
namespace {

constexpr ExpFunction kForms[] = {ExpFunction::Softmax, ExpFunction::LogSoftmax,
                                  ExpFunction::LogSumExp};

struct Sliced {
    vector<int> sizes;
    int axis;

    // Of the scalar at that index, along its slice.
    int positionOf(int index) const { return axis == 1 ? index % sizes[1] : index / sizes[1]; }
    int sliceOf(int index) const { return axis == 1 ? index / sizes[1] : index % sizes[1]; }
};

// One for each route, on any backend.
const Sliced kRoutes[] = {{{70, 3}, 1},   {{9, 83}, 1},    {{5, 17001}, 1},
                          {{13, 127}, 0}, {{310, 131}, 0}, {{7001, 5}, 0}};

class Softmax : public BackendTest {
protected:
    // Calls test(tester, shape) for every form, depth and route.
    static void onEveryRoute(
        const std::function<void(ExpTester&, const Sliced&, int depth)>& test) {
        for (const int depth : realDepths(GetParam())) {
            for (const Sliced& shape : kRoutes) {
                for (const ExpFunction function : kForms) {
                    ExpTester tester(function, depth);
                    test(tester.sizes(shape.sizes).axis(shape.axis), shape, depth);
                }
            }
        }
    }

    static Mat softmaxOf(const vector<double>& row) {
        const auto draw = [&](RNG&, int index) { return row[index]; };
        return ExpTester(ExpFunction::Softmax)
            .elements(static_cast<int>(row.size()))
            .values(draw)
            .check(GetParam());
    }
};
INSTANTIATE_FOR_BACKENDS(Softmax, allBackends());

TEST_P(Softmax, KnownResults) {
    EXPECT_LE(norm(softmaxOf({100, 99}), Matx12f(0.7310586F, 0.2689414F), NORM_INF), 2e-7);
    EXPECT_EQ(norm(softmaxOf({0, -FLT_MAX, 0}), Matx13f(0.5, 0, 0.5), NORM_INF), 0);
}

// Rounding x - max alone would break the bound here.
TEST_P(Softmax, WidelySpreadSlices) {
    std::set<string> routes;
    onEveryRoute([&](ExpTester& tester, const Sliced&, int depth) {
        const double reach = depth == CV_32F ? 40 : 350;
        tester.range(-reach, reach).check(GetParam());
        tester.range(-3 * reach, reach).check(GetParam());
        routes.insert(lastRoute());
    });
    std::set<string> expected{"rows", "longrows", "columns", "longcolumns"};
    if (!GetParam().isOpenCl() && GetParam().vectorBytes >= 16)
        expected.insert({"shortrows", "folded"});
    EXPECT_EQ(routes, expected);
}

TEST_P(Softmax, SlicesOfAnyMagnitude) {
    // Some lie astride the sizes from which the max is subtracted first.
    const double centres[] = {-256, 255, 2047, -2049, 9990, -1e4, 1e7, -1e30, 3e38};
    onEveryRoute([&](ExpTester& tester, const Sliced& shape, int) {
        for (const size_t first : {0, 5}) {
            tester.values([&](RNG& rng, int index) {
                const double rise = 4.0 * shape.positionOf(index) / shape.sizes[shape.axis];
                return centres[(first + shape.sliceOf(index)) % std::size(centres)] + rise -
                       rng.uniform(2.0, 3.0);
            });
            tester.check(GetParam());
        }
    });
}

// Here the exponent of the max depends on whether its product with 1 / ln 2 is rounded first.
TEST_P(Softmax, AMaxHalfwayBetweenTwoExponents) {
    onEveryRoute([](ExpTester& tester, const Sliced& shape, int) {
        tester.values([&](RNG& rng, int index) {
            const double max = (shape.sliceOf(index) + 1.5) * std::log(2);
            return shape.positionOf(index) % 1000 == 0 ? max : max - rng.uniform(0.1, 9.0);
        });
        tester.check(GetParam());
    });
}

TEST_P(Softmax, TheWholeRangeOfFiniteInputs) {
    onEveryRoute([](ExpTester& tester, const Sliced&, int depth) {
        const double largest = depth == CV_32F ? FLT_MAX : DBL_MAX;
        tester.values([=](RNG& rng, int) { return largest * rng.uniform(-1, 2); })
            .check(GetParam());
        tester.values([=](RNG&, int) { return -largest; }).check(GetParam());
    });
}

TEST_P(Softmax, MasksAndSpecialValuesStayInTheirSlices) {
    const double masks[] = {-HUGE_VAL, -FLT_MAX, -1e30};
    onEveryRoute([&](ExpTester& tester, const Sliced& shape, int) {
        const int last = shape.sizes[shape.axis] - 1;
        tester.values([&](RNG& rng, int index) -> double {
            const int kind = shape.sliceOf(index) % 5, position = shape.positionOf(index);
            if (kind == 1) return -HUGE_VAL;
            if (kind == 2 && position == last) return HUGE_VAL;
            if (kind == 3) return position == last / 2 ? NAN : -HUGE_VAL;
            const bool isMasked = kind == 4 ? position < last : rng(2) == 0;
            return isMasked ? masks[rng(3)] : rng.uniform(-9.0, 9.0);
        });
        tester.check(GetParam());
    });
}

// The max and the logarithm of the sum then cancel.
TEST_P(Softmax, LogProbabilitiesSumToOne) {
    onEveryRoute([](ExpTester& tester, const Sliced& shape, int) {
        const double each = -std::log(shape.sizes[shape.axis]);
        tester.range(each - 0.01, each + 0.01).check(GetParam());
    });
}

TEST_P(Softmax, EveryShortLength) {
    for (const int depth : realDepths(GetParam())) {
        for (int length = 1; length < 140; ++length) {
            ExpTester tester(kForms[length % 3], depth);
            tester.range(-20, 20).sizes({19, length}).check(GetParam());
            tester.axis(0).check(GetParam());
            tester.sizes({length, 19}).check(GetParam());
        }
    }
}

TEST_P(Softmax, ManyShortRowsWithoutGaps) {
    for (const ExpFunction function : kForms) {
        for (const int depth : realDepths(GetParam())) {
            for (const int channels : {2, 3, 4, 5}) {
                ExpTester(function, depth).sizes({3, 301}, channels).range(-9, 9).check(GetParam());
            }
        }
    }
}

TEST_P(Softmax, EveryAxisAndTheChannels) {
    overrides().allThreads = true;
    for (const ExpFunction function : kForms) {
        for (const int channels : {1, 3}) {
            const int axes = channels > 1 ? 5 : 4;
            for (int axis = -axes; axis < axes; ++axis) {
                ExpTester tester(function);
                tester.sizes({2, 100, 1, 6}, channels).axis(axis).range(-30, 30);
                tester.margins(axis < 0 ? kNoMargins : kOddMargins).check(GetParam());
            }
        }
    }
}

TEST_P(Softmax, AColumnOfALargerMatrix) {
    for (const ExpFunction function : kForms) {
        ExpTester tester(function);
        const Mat strided = tester.sizes({5000, 1}).axis(0).check(GetParam());
        EXPECT_TRUE(haveSameBits(tester.margins(kNoMargins).check(GetParam()), strided));
    }
}

TEST_P(Softmax, TheBitsDependOnNeitherThreadsNorLayoutNorPlace) {
    for (const Sliced& shape : kRoutes) {
        for (const ExpFunction function : kForms) {
            ExpTester tester(function);
            overrides().allThreads = false;
            const Mat first =
                tester.sizes(shape.sizes).axis(shape.axis).margins(kNoMargins).check(GetParam());
            overrides().allThreads = true;
            for (const int threads : {1, 2, 7}) {
                setNumThreads(threads);
                tester.margins(threads == 2 ? kGapless : Margins{threads, 2, 1});
                tester.inPlace(threads > 1 && function != ExpFunction::LogSumExp);
                EXPECT_TRUE(haveSameBits(tester.check(GetParam()), first)) << xcore::lastPath();
            }
        }
    }
}

TEST_P(Softmax, TenMillionElementsInOneSlice) {
    ExpTester tester(ExpFunction::Softmax);
    tester.margins(kNoMargins).range(-40, 40).elements(10'000'000).check(GetParam());
}

TEST_P(Softmax, TheLogarithmOfAnEmptySum) {
    Mat onHost;
    UMat onDevice;
    const _OutputArray result =
        GetParam().isOpenCl() ? _OutputArray(onDevice) : _OutputArray(onHost);
    xcore::logSumExp(Mat(3, 0, CV_32F), result);
    EXPECT_TRUE(GetParam().servedLastCall());
    EXPECT_TRUE(haveSameBits(result.getMat(), Mat(3, 1, CV_32F, Scalar(-HUGE_VAL))));
}

class SoftmaxOverlap : public BackendTest {
protected:
    template <class Array>
    static void checkOn(const ExpCall& call, const Mat& initial, Rect src, Point corner) {
        const Rect dst(corner, call.outputFor(initial(src)).size());
        Array parent;
        initial.copyTo(parent);
        call(parent(src), parent(dst));
        EXPECT_TRUE(GetParam().servedLastCall());

        Mat after;
        parent.copyTo(after);
        EXPECT_TRUE(meetsContract(call, initial(src).clone(), after(dst).clone()))
            << nameOf(call.function) << dst;
        initial(dst).copyTo(after(dst));
        EXPECT_TRUE(haveSameBits(after, initial));
    }
};
INSTANTIATE_FOR_BACKENDS(SoftmaxOverlap, allBackends());

TEST_P(SoftmaxOverlap, AnOutputAtAnyOffset) {
    overrides().allThreads = true;
    Mat initial(45, 310, CV_32F);
    RNG(5).fill(initial, RNG::UNIFORM, -9, 9);
    const Rect src(3, 2, 300, 40);
    for (const ExpFunction function : {kForms[0], kForms[1], kForms[2], ExpFunction::Sigmoid}) {
        for (const Point offset :
             {Point(0, 0), Point(1, 0), Point(-1, 0), Point(0, 1), Point(5, -2)}) {
            for (const int axis : {0, 1}) {
                (GetParam().isOpenCl() ? checkOn<UMat> : checkOn<Mat>)({function, axis}, initial,
                                                                       src, src.tl() + offset);
            }
        }
    }
}

}  // namespace
}  // namespace opencv_test
