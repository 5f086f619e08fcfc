// findPeaks against its definition, on every SIMD target and device class.
#include <algorithm>

#include "arrays.hpp"
#include "backend.hpp"
#include "depths.hpp"
#include "peaks/peaks.hpp"
#include "runtime.hpp"
#include "views.hpp"

namespace opencv_test {
namespace {

using xcore::PEAKS_MINIMA;
using xcore::PEAKS_SKIP_INF;

struct Problem {
    Mat src;
    Depth depth;
    Mat mask{};
    int flags = 0, maxPeaks = INT_MAX;
    double threshold = NAN, minDistance = 0;
};

class Definition {
public:
    explicit Definition(const Problem& problem)
        : problem_(problem), isSeen_(problem.src.size(), 0) {}

    xcore::Peaks peaks() {
        vector<Point> firsts;
        for (auto at = isSeen_.begin(); at != isSeen_.end(); ++at) {
            const double value = numberOf(at.pos()).first;
            const bool falls = problem_.flags & PEAKS_MINIMA ? value >= problem_.threshold
                                                             : value <= problem_.threshold;
            if (!*at && counts(at.pos()) && isPeak(at.pos()) && !falls) firsts.push_back(at.pos());
        }
        std::stable_sort(firsts.begin(), firsts.end(),
                         [&](Point p, Point q) { return beats(p, q); });
        xcore::Peaks kept;
        for (const Point p : firsts) {
            const auto isNear = [&](Point q) {
                return std::hypot(p.x - q.x, p.y - q.y) < problem_.minDistance;
            };
            if (static_cast<int>(kept.values.size()) == problem_.maxPeaks ||
                (problem_.minDistance > 0 &&
                 std::any_of(kept.locations.begin(), kept.locations.end(), isNear)))
                continue;
            kept.locations.push_back(p);
            kept.values.push_back(numberOf(p).first);
        }
        return kept;
    }

private:
    Number numberOf(Point p) const {
        return numberAt(problem_.src, problem_.depth, p.y * problem_.src.cols + p.x);
    }

    bool counts(Point p) const {
        return p.inside({{}, problem_.src.size()}) && !std::isnan(numberOf(p).first) &&
               !(problem_.flags & PEAKS_SKIP_INF && std::isinf(numberOf(p).first)) &&
               (problem_.mask.empty() || problem_.mask.at<uchar>(p) != 0);
    }

    bool beats(Point p, Point q) const {
        return problem_.flags & PEAKS_MINIMA ? numberOf(p) < numberOf(q)
                                             : numberOf(p) > numberOf(q);
    }

    // Marks the whole plateau as seen.
    bool isPeak(Point first) {
        bool isBeaten = false;
        isSeen_(first) = 1;
        vector<Point> plateau{first};
        for (size_t i = 0; i < plateau.size(); ++i) {
            for (int cell = 0; cell < 9; ++cell) {
                const Point next = plateau[i] + Point(cell % 3 - 1, cell / 3 - 1);
                if (!counts(next)) continue;
                isBeaten = isBeaten || beats(next, first);
                if (numberOf(next) == numberOf(first) && !std::exchange(isSeen_(next), 1))
                    plateau.push_back(next);
            }
        }
        return !isBeaten;
    }

    const Problem& problem_;
    Mat_<uchar> isSeen_;
};

template <class Array>
xcore::Peaks search(const Problem& given, const Array& src, const Array& mask) {
    if (isInOpenCv(given.depth))
        return xcore::findPeaks(src, given.maxPeaks, given.threshold, given.minDistance, mask,
                                given.flags);
    namespace peaks = xcore_kernels::peaks;
    peaks::Inputs inputs;
    xcore::Input source("src", src, inputs.src), selection("mask", mask, inputs.mask);
    constexpr bool kOnDevice = std::is_same_v<Array, UMat>;
    CV_Assert(!kOnDevice || (source.bindDevice() && selection.bindDevice()));
    inputs.src.type.depth = given.depth;
    vector<peaks::Peak> found;
    xcore::recordPath(peaks::run(kOnDevice ? xcore::deviceContext() : xcore::hostContext(),
                                 {given.maxPeaks, given.threshold, given.minDistance, given.flags},
                                 inputs, found)
                          .value());
    xcore::Peaks result;
    for (const peaks::Peak& peak : found) {
        result.locations.emplace_back(peak.x, peak.y);
        result.values.push_back(peak.value);
    }
    return result;
}

// Each element is one of the bits, and mostly that of a neighbour, so that plateaus wind.
Mat patchesOf(Size size, Depth depth, const vector<uint64_t>& palette) {
    Mat src(size, storageFor(depth));
    vector<uint64_t> bits(src.total());
    RNG& rng = theRNG();
    setBits(src, [&](int index) {
        const int earlier = index - (rng(2) == 0 ? 1 : size.width);
        return bits[index] = earlier >= 0 && rng(4) != 0
                                 ? bits[earlier]
                                 : palette[rng(static_cast<unsigned>(palette.size()))];
    });
    return src;
}

Mat noise(Size size) { return randomMat(theRNG(), size, CV_32F, -1, 1, false); }

class Peaks : public BackendTest {
protected:
    static xcore::Peaks check(const Problem& problem) {
        SCOPED_TRACE(format("%s of %s, %s, flags %d, at most %d past %g and %g apart",
                            xcore_kernels::nameOf({problem.depth, 1}).c_str(),
                            sizesText(problem.src).c_str(),
                            problem.mask.empty() ? "no mask" : "masked", problem.flags,
                            problem.maxPeaks, problem.threshold, problem.minDistance));
        Guarded src = amongEdges(problem.src, problem.depth, kOddMargins);
        Guarded mask(problem.mask, kOddMargins, [](Mat& parent) { parent = 1; });
        const xcore::Peaks expected = Definition(problem).peaks();
        xcore::Peaks found = GetParam().isOpenCl()
                                 ? search(problem, src.onDevice(), mask.onDevice())
                                 : search(problem, src.onHost(), mask.onHost());
        EXPECT_TRUE(expected.values.empty() || GetParam().servedLastCall());
        EXPECT_EQ(found.locations, expected.locations);
        EXPECT_EQ(found.values, expected.values);
        EXPECT_TRUE(src.isUnchanged() && mask.isUnchanged());
        return found;
    }
};
INSTANTIATE_FOR_BACKENDS(Peaks, allBackends());

TEST_P(Peaks, APlateauCountsOnceAndATerraceNot) {
    const Mat src = Mat::zeros(4, 9, CV_8U);
    src(Rect(0, 1, 4, 3)) = 5;
    src(Rect(3, 3, 1, 1)) = 6;
    src(Rect(6, 0, 3, 3)) = 7;
    src(Rect(7, 0, 1, 2)) = 0;
    EXPECT_EQ(check({src, Depth::U8}).locations, (vector<Point>{{6, 0}, {3, 3}}));
}

TEST_P(Peaks, EveryDepthAtItsEdges) {
    for (const Depth depth : everyDepth()) {
        const vector<uint64_t> edges = edgeBitsOf(depth);
        for (int flags = 0; flags <= (PEAKS_MINIMA | PEAKS_SKIP_INF); ++flags) {
            for (const Mat& mask : {Mat(), randomMask(theRNG(), {13, 37})}) {
                for (const int maxPeaks : {1, 2, INT_MAX})
                    check({patchesOf({37, 13}, depth, edges), depth, mask, flags, maxPeaks});
                for (const uint64_t edge : edges)
                    check({patchesOf({37, 13}, depth, {edge}), depth, mask, flags});
            }
        }
    }
}

TEST_P(Peaks, AThresholdIsStrictAndExactInEveryDepth) {
    for (const Depth depth : everyDepth()) {
        const Mat src = patchesOf({40, 30}, depth, edgeBitsOf(depth));
        for (int index = 0; index < 1200; index += 97) {
            const double value = numberAt(src, depth, index).first;
            for (const double threshold : {value, std::nextafter(value, 0.0), -value, -HUGE_VAL}) {
                for (const int maxPeaks : {1, INT_MAX})
                    check({src, depth, Mat(), index % 2 * PEAKS_MINIMA, maxPeaks, threshold});
            }
        }
    }
}

TEST_P(Peaks, EveryWidthAndNarrowShapes) {
    for (int side = 1; side < 5000; side += side < 40 ? 1 : side) {
        for (const Size size : {Size(side, 1), Size(1, side), Size(side, 3), Size(2, side)}) {
            check({noise(size), Depth::F32});
            check({patchesOf(size, Depth::U8, {1, 2, 3}), Depth::U8,
                   randomMask(theRNG(), {size.height, size.width})});
        }
    }
}

TEST_P(Peaks, TheDistanceAndTheCountOnThreads) {
    overrides().allThreads = true;
    setNumThreads(5);
    for (const double minDistance : {0.0, 2.0, 2.1, 5.0, 33.3, 1e30, HUGE_VAL}) {
        for (const int maxPeaks : {0, 1, 7, 300, INT_MAX}) {
            check({noise({150, 101}), Depth::F32, Mat(), 0, maxPeaks, -0.5, minDistance});
            check({patchesOf({150, 101}, Depth::U8, {1, 2, 3, 4}), Depth::U8, Mat(), PEAKS_MINIMA,
                   maxPeaks, NAN, minDistance});
        }
    }
}

// Each tooth of the comb is a candidate, and better than the second peak.
TEST_P(Peaks, APlateauWithMoreCandidatesThanPeaksAreWanted) {
    Mat_<uchar> src(6, 400, uchar{0});
    src.row(1) = 9;
    for (int x = 0; x < src.cols; x += 2) src(0, x) = 9;
    src(4, 77) = 3;
    EXPECT_EQ(check({src, Depth::U8, Mat(), 0, 2}).locations, (vector<Point>{{0, 0}, {77, 4}}));
}

// A device takes its bar from the first rows, which may hold the best peaks or the worst.
TEST_P(Peaks, AFewOfALargeImage) {
    for (const float slope : {-0.01F, 0.0F, 0.01F}) {
        const Mat src = noise({300, 450});
        for (int y = 0; y < src.rows; ++y) src.row(y) += slope * static_cast<float>(y);
        check({src, Depth::F32, Mat(), 0, 20, NAN, 3});
    }
    check({patchesOf({300, 450}, Depth::U8, {1, 2, 3, 4}), Depth::U8, Mat(), 0, 20});
}

TEST_P(Peaks, AsManyAsThereCanBe) {
    Mat_<uchar> src(61, 91);
    for (auto at = src.begin(); at != src.end(); ++at)
        *at = at.pos().x % 2 + at.pos().y % 2 == 0 ? 9 : 0;
    EXPECT_EQ(check({src, Depth::U8}).values.size(), 31U * 46);
}

// It winds through the whole matrix, and only its far end may have a better neighbour.
TEST_P(Peaks, ASnakeOfAPlateau) {
    Mat_<uchar> src(201, 200, 5);
    for (int y = 1; y < src.rows; y += 2) src(Rect(y % 4 == 1 ? 0 : 1, y, src.cols - 1, 1)) = 0;
    EXPECT_EQ(check({src, Depth::U8}).locations, vector<Point>{Point(0, 0)});
    src(200, 100) = 6;
    EXPECT_EQ(check({src, Depth::U8}).locations, vector<Point>{Point(100, 200)});
}

TEST(PeaksArguments, EachFaultIsNamed) {
    const Mat src(4, 6, CV_32F, Scalar(0));
    EXPECT_TRUE(xcore::findPeaks(Mat()).locations.empty());
    EXPECT_TRUE(raises([&] { xcore::findPeaks(src, -1); }, {"maxPeaks is -1"}));
    EXPECT_TRUE(raises([&] { xcore::findPeaks(src, 1, 0, -2); }, {"minDistance is negative"}));
    EXPECT_TRUE(raises([&] { xcore::findPeaks(src, 1, 0, NAN); }, {"minDistance is NaN"}));
    EXPECT_TRUE(
        raises([&] { xcore::findPeaks(src, 1, 0, 0, Mat(6, 4, CV_8U)); }, {"6 x 4", "4 x 6"}));
    EXPECT_TRUE(raises([&] { xcore::findPeaks(src, 1, 0, 0, noArray(), 4); }, {"flags is 4"}));
    EXPECT_TRUE(raises([&] { xcore::findPeaks(Mat(4, 6, CV_8UC3)); }, {"8UC3", "one channel"}));
    EXPECT_TRUE(raises([&] { xcore::findPeaks(Mat({2, 4, 6}, CV_8U)); }, {"2 x 4 x 6"}));
}

}  // namespace
}  // namespace opencv_test
