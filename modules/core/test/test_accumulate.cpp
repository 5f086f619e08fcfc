// The results of accumulation, on every SIMD target and device class.
#include "accumulate_tester.hpp"

namespace opencv_test {
namespace {

constexpr AccumulateKind kAddToFloat{Accumulation::Add, CV_8U, CV_32F};
constexpr AccumulateKind kWeightedBytes{Accumulation::Weighted, CV_8U, CV_8U};
constexpr AccumulateKind kFloatProduct{Accumulation::Product, CV_32F, CV_32F};

class Accumulate : public BackendTest {
protected:
    static double resultFor(AccumulateKind kind, double src, double dst, double alpha, int shift) {
        AccumulateTester tester(kind, {1, 1});
        tester.arguments.src = src;
        tester.arguments.dst = dst;
        tester.arguments.alpha = alpha;
        tester.arguments.shift = shift;
        return sum(tester.run(GetParam()))[0];
    }
};
INSTANTIATE_FOR_BACKENDS(Accumulate, allBackends());

TEST_P(Accumulate, EveryKindOnSmallShapes) {
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        for (const vector<int>& sizes : smallShapes()) {
            AccumulateTester(kind, sizes).margins(kNoMargins).check(GetParam());
            AccumulateTester(kind, sizes).margins(kNoMargins).masked().check(GetParam());
        }
    }
}

TEST_P(Accumulate, EveryKindOnRegionsOfEveryWidth) {
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        for (int width = 1; width < 600; width += width < 70 ? 1 : 37) {
            const Margins margins{2 * (width % 16) + 1, 2, 1};
            AccumulateTester(kind, {3, width})
                .margins(margins)
                .masked(width % 3 == 0)
                .check(GetParam());
        }
    }
}

TEST_P(Accumulate, EveryKindWithThreeChannels) {
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        for (const int width : {1, 21, 1500}) {
            AccumulateTester(kind, {3, width}, 3).check(GetParam());
            AccumulateTester(kind, {3, width}, 3).masked().check(GetParam());
        }
    }
}

TEST_P(Accumulate, MasksWithOtherChannelCounts) {
    for (const int channels : {2, 4, 5, 67, CV_CN_MAX}) {
        for (const int width : {1, 70, 9000 / channels}) {
            AccumulateTester(kAddToFloat, {2, width}, channels).masked().check(GetParam());
        }
    }
}

// The CPU steps over long gaps. Each row selects a few elements, at every distance from its ends.
TEST_P(Accumulate, MasksThatAreNearlyEmpty) {
    for (const int channels : {3, 9}) {
        for (const int width : {64, 333, 1100}) {
            AccumulateTester tester(channels == 3 ? kFloatProduct : kAddToFloat, {70, width},
                                    channels);
            Mat& mask = tester.masked().arguments.mask;
            mask = 0;
            for (int y = 1; y < mask.rows; ++y) {
                if (y % 2 == 0) mask.at<uchar>(y, y % width) = 1;
                if (y % 3 == 0) mask.at<uchar>(y, width - 1 - y % width) = 128;
                if (y % 5 == 0) mask.at<uchar>(y, y * 37 % width) = 255;
            }
            tester.check(GetParam());
            tester.margins(kGapless).check(GetParam());
        }
    }
}

TEST_P(Accumulate, RegionsOfManyDimensions) {
    overrides().allThreads = true;
    setNumThreads(5);
    for (const Margins margins : {kOddMargins, kGapless}) {
        AccumulateTester(kFloatProduct, {3, 5, 37}).margins(margins).masked().check(GetParam());
        AccumulateTester(kWeightedBytes, {3, 2, 4, 5, 9}, 2).margins(margins).check(GetParam());
    }
}

TEST_P(Accumulate, EveryPairOfBytesIsAveragedExactly) {
    AccumulateTester tester(kWeightedBytes, {256, 256});
    tester.arguments.src.forEach<uchar>([](uchar& value, const int* at) { value = at[0]; });
    tester.arguments.dst = tester.arguments.src.t();
    for (const double alpha : {0.0, 1e-5, 2e-5, 0.1, 0.25, 0.5, 0.7, 0.99998, 1.0}) {
        tester.arguments.alpha = alpha;
        tester.check(GetParam());
    }
}

TEST_P(Accumulate, EveryShiftAtBothEndsOfTheAccumulator) {
    AccumulateTester tester({Accumulation::Square, CV_8U, CV_16S}, {8, 256});
    tester.arguments.src.forEach<uchar>([](uchar& value, const int* at) { value = at[1]; });
    const Mat starts({8, 1}, {short{-32768}, short{-32767}, short{-100}, short{-1}, short{0},
                              short{32512}, short{32766}, short{32767}});
    tester.arguments.dst = repeat(starts, 1, 256);
    for (tester.arguments.shift = 0; tester.arguments.shift <= 15; ++tester.arguments.shift) {
        tester.check(GetParam());
    }
}

TEST_P(Accumulate, KnownIntegerResults) {
    constexpr AccumulateKind kAdd{Accumulation::Add, CV_8U, CV_16S};
    constexpr AccumulateKind kSquare{Accumulation::Square, CV_8U, CV_16S};
    EXPECT_EQ(resultFor(kAdd, 200, 32700, 0, 0), 32767);
    EXPECT_EQ(resultFor(kAdd, 255, -32768, 0, 0), -32513);
    EXPECT_EQ(resultFor(kSquare, 5, -100, 0, 0), -75);
    EXPECT_EQ(resultFor(kSquare, 255, -32768, 0, 0), 32257);
    EXPECT_EQ(resultFor(kSquare, 255, 0, 0, 0), 32767);
    EXPECT_EQ(resultFor(kSquare, 255, 0, 0, 15), 1);
    EXPECT_EQ(resultFor(kWeightedBytes, 200, 100, 0.25, 0), 125);
    EXPECT_EQ(resultFor(kWeightedBytes, 3, 3, 0.1, 0), 3);
}

TEST_P(Accumulate, SpecialValuesSpreadOnlyWhereTheMaskIsSet) {
    const double special[] = {NAN, -NAN, HUGE_VAL, -HUGE_VAL, 0.0, -0.0, 1.5};
    RNG rng(7);
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        if (kind.srcDepth != CV_32F && kind.srcDepth != CV_64F) continue;
        AccumulateTester tester(kind, {9, 75});
        for (Mat* array :
             {&tester.arguments.src, &tester.arguments.factor, &tester.arguments.dst}) {
            Mat_<double> values(array->size());
            for (double& value : values) value = special[rng(std::size(special))];
            if (!array->empty()) values.convertTo(*array, array->type());
        }
        tester.check(GetParam());
        tester.masked().check(GetParam());
    }
}

TEST_P(Accumulate, AnAlphaOutsideZeroToOneExtrapolatesFloats) {
    EXPECT_EQ(resultFor({Accumulation::Weighted, CV_8U, CV_32F}, 10, 4, 1.5, 0), 13);
}

TEST_P(Accumulate, AnEmptyAccumulatorIsCreated) {
    for (const AccumulateKind kind : accumulateKinds(GetParam())) {
        const bool shifts = kind.operation == Accumulation::Square && kind.dstDepth == CV_16S;
        if (!shifts && kind.dstDepth != std::max(kind.srcDepth, CV_32F)) continue;
        AccumulateArguments given = AccumulateTester(kind, {2, 5, 37}).masked().arguments;
        given.shift = shifts ? 3 : 0;
        Mat result;
        UMat onDevice;
        callXcore(given, given.src, given.factor,
                  GetParam().isOpenCl() ? _InputOutputArray(onDevice) : _InputOutputArray(result),
                  given.mask);
        EXPECT_TRUE(GetParam().servedLastCall());
        if (GetParam().isOpenCl()) onDevice.copyTo(result);

        given.dst = 0;
        if (kind.operation == Accumulation::Weighted) {
            Mat source;
            given.src.convertTo(source, kind.dstDepth);
            source.copyTo(given.dst, given.mask);
            EXPECT_TRUE(haveSameBits(result, given.dst)) << typeToString(kind.srcDepth);
        } else {
            EXPECT_TRUE(isAccumulated(given, result)) << nameOf(kind.operation);
        }
    }
}

TEST_P(Accumulate, TheBitsDependOnNeitherThreadsNorLayout) {
    for (const Accumulation operation : {Accumulation::Product, Accumulation::Weighted}) {
        AccumulateTester tester({operation, CV_32F, CV_32F}, {67, 331});
        overrides().allThreads = false;
        const Mat first = tester.margins(kNoMargins).run(GetParam());
        overrides().allThreads = true;
        for (const int threads : {1, 2, 7}) {
            setNumThreads(threads);
            EXPECT_TRUE(haveSameBits(tester.margins({threads, 2, 1}).run(GetParam()), first));
        }
    }
}

// Every operand is a view of one parent.
class AccumulateOverlap : public BackendTest {
protected:
    template <class Array>
    static void checkOn(AccumulateArguments given, const Mat& initial, Rect src, Rect factor,
                        Rect dst) {
        const bool masks = initial.type() == CV_8U;  // `factor` is then the mask
        given.src = initial(src).clone();
        given.dst = initial(dst).clone();
        (masks ? given.mask : given.factor) = initial(factor).clone();
        Array parent;
        initial.copyTo(parent);
        callXcore(given, parent(src), parent(factor), parent(dst),
                  masks ? parent(factor) : Array());
        EXPECT_TRUE(GetParam().servedLastCall());

        Mat after;
        parent.copyTo(after);
        EXPECT_TRUE(isAccumulated(given, after(dst).clone())) << src << factor << dst;
        initial(dst).copyTo(after(dst));
        EXPECT_TRUE(haveSameBits(after, initial));
    }
};
INSTANTIATE_FOR_BACKENDS(AccumulateOverlap, allBackends());

TEST_P(AccumulateOverlap, InputsAtAnyOffsetFromTheAccumulator) {
    overrides().allThreads = true;
    const Rect dst(3, 2, 150, 20);
    const Point offsets[] = {{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {-3, 2}, {151, 0}};
    for (const AccumulateKind kind : {kFloatProduct, kWeightedBytes}) {
        const AccumulateTester tester(kind, {25, 310});
        Mat initial = tester.arguments.src.clone();
        initial.setTo(0, initial < 60);
        for (const Point first : offsets) {
            for (const Point second : offsets) {
                (GetParam().isOpenCl() ? checkOn<UMat> : checkOn<Mat>)(tester.arguments, initial,
                                                                       dst + first, dst + second,
                                                                       dst);
            }
        }
    }
}

}  // namespace
}  // namespace opencv_test
