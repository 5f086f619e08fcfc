// The answers of a search, on every SIMD target and device class.
#include "minmax_tester.hpp"

namespace opencv_test {
namespace {

class MinMax : public BackendTest {
protected:
    struct Answer {
        double least = -7, greatest = -7;
        Point leastAt{-7, -7}, greatestAt{-7, -7};
    };

    static Answer search(const Mat& src, const Mat& mask = Mat(), int flags = 0) {
        UMat onDevice(src.size(), src.type());
        if (GetParam().isOpenCl() && !src.empty()) src.copyTo(onDevice);
        Answer answer;
        xcore::minMaxLoc(GetParam().isOpenCl() ? _InputArray(onDevice) : _InputArray(src),
                         &answer.least, &answer.greatest, &answer.leastAt, &answer.greatestAt, mask,
                         flags);
        EXPECT_TRUE(src.empty() || GetParam().servedLastCall());
        return answer;
    }

    static void expectAnswer(const Answer& actual, const Answer& expected) {
        EXPECT_EQ(
            std::tie(actual.least, actual.greatest, actual.leastAt, actual.greatestAt),
            std::tie(expected.least, expected.greatest, expected.leastAt, expected.greatestAt));
    }
};
INSTANTIATE_FOR_BACKENDS(MinMax, allBackends());

TEST_P(MinMax, EveryDepthOnSmallShapes) {
    for (const Depth depth : everyDepth()) {
        for (const vector<int>& sizes : smallShapes()) {
            MinMaxTester(depth, sizes).margins(kNoMargins).check(GetParam());
            MinMaxTester(depth, sizes).margins(kNoMargins).masked().check(GetParam());
        }
    }
}

TEST_P(MinMax, RegionsOfEveryWidth) {
    for (const Depth depth : everyDepth()) {
        for (int width = 1; width < 1500; width += width < 70 ? 1 : 97) {
            MinMaxTester tester(depth, {3, width});
            tester.margins({2 * (width % 16) + 1, 2, 1}).masked(width % 3 == 0).check(GetParam());
            tester.fillFrom({40, 41, 42}).check(GetParam());
        }
    }
}

TEST_P(MinMax, RegionsOfManyDimensions) {
    overrides().allThreads = true;
    setNumThreads(5);
    for (const Margins margins : {kOddMargins, kGapless}) {
        MinMaxTester(Depth::F32, {7, 5, 4, 3, 37}).margins(margins).masked().check(GetParam());
    }
}

// Among them are constant images, only NaN, only infinities, and the two zeros in both orders.
TEST_P(MinMax, EveryPairOfEdgeValues) {
    for (const Depth depth : everyDepth()) {
        MinMaxTester tester(depth, {2, 75});
        int count = 0;
        for (const uint64_t first : edgeBitsOf(depth)) {
            for (const uint64_t second : edgeBitsOf(depth)) {
                tester.fillFrom({first, second}).masked(++count % 3 == 0);
                tester.flags(0).check(GetParam());
                if (isFloat(depth)) tester.flags(xcore::MINMAX_SKIP_INF).check(GetParam());
            }
        }
    }
}

TEST_P(MinMax, ALoneExtremeAnywhere) {
    overrides().allThreads = true;
    for (const Depth depth : {Depth::U8, Depth::F32, Depth::S64}) {
        const int length = 20000 / bytesOf(depth);
        MinMaxTester tester(depth, {1, length});
        for (int at = 0; at < length; at += at < 70 ? 1 : length / 47) {
            tester.fill([&](int i) { return i == at ? 20 : i == length - 1 - at ? 60 : 40; });
            tester.check(GetParam());
        }
    }
}

TEST_P(MinMax, SortedDataAndLateTies) {
    overrides().allThreads = true;
    for (const int threads : {1, 3}) {
        setNumThreads(threads);
        for (const Depth depth : {Depth::U8, Depth::S16, Depth::F16, Depth::F32, Depth::F64}) {
            MinMaxTester tester(depth, {131, 517});
            tester.fill([](int i) { return i / 600; }).check(GetParam());
            tester.fill([](int i) { return 120 - i / 600; }).masked().check(GetParam());
            tester.fill([](int i) { return i % 9973 == 9000 ? 3 : i % 30011 == 30000 ? 9 : 5; });
            tester.masked(false).check(GetParam());
        }
    }
}

// The first blocks then hold nothing, and the rest only the value that a search starts from.
TEST_P(MinMax, ADepthsLimitAfterALongStretchOfNan) {
    for (const uint64_t infinity : {0x7F80'0000U, 0xFF80'0000U}) {
        MinMaxTester(Depth::F32, {50, 700})
            .fill([&](int i) { return i < 30000 ? 0x7FC0'0000U : infinity; })
            .check(GetParam());
    }
}

TEST_P(MinMax, ListsAreCutButCountsAreNot) {
    overrides().allThreads = true;
    setNumThreads(4);
    for (const int most : {0, 1, 2, 1000, 20000, 70000}) {
        MinMaxTester tester(Depth::U8, {190, 333});
        tester.maxLocations(most).fillFrom({9}).check(GetParam());
        tester.fillFrom({0, 1, 1, 1, 1, 255, 255}).masked().check(GetParam());
    }
}

TEST_P(MinMax, KnownAnswers) {
    expectAnswer(search(Mat({1, 4}, {NAN, 3.0F, 1.0F, 2.0F})), {1, 3, {2, 0}, {1, 0}});
    expectAnswer(search(Mat({1, 3}, {-HUGE_VALF, 3.0F, HUGE_VALF}), Mat(), xcore::MINMAX_SKIP_INF),
                 {3, 3, {1, 0}, {1, 0}});
    for (const double value : {0, 255}) {
        expectAnswer(search(Mat(8, 8, CV_8U, Scalar(value))), {value, value, {0, 0}, {0, 0}});
    }

    const Mat largest(8, 8, CV_32S, Scalar(INT_MAX));
    Mat mask = Mat::zeros(8, 8, CV_8U);
    const Answer nothing{0, 0, {-1, -1}, {-1, -1}};
    expectAnswer(search(largest, mask), nothing);
    mask.at<uchar>(Point(3, 2)) = 1;
    expectAnswer(search(largest, mask), {INT_MAX, INT_MAX, {3, 2}, {3, 2}});
    expectAnswer(search(Mat(0, 5, CV_32F)), nothing);
    expectAnswer(search(Mat(3, 3, CV_64F, Scalar(NAN))), nothing);
}

TEST_P(MinMax, NanIsAsIfMasked) {
    RNG rng(3);
    for (int draw = 0; draw < 50; ++draw) {
        Mat src(48, 64, CV_32F), tenths(48, 64, CV_8U);
        rng.fill(src, RNG::UNIFORM, -1, 1);
        rng.fill(tenths, RNG::UNIFORM, 0, 10);
        const Answer masked = search(src, tenths);
        src.setTo(NAN, tenths == 0);
        expectAnswer(search(src), masked);
    }
}

}  // namespace
}  // namespace opencv_test
