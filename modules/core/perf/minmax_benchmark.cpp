#include "minmax_benchmark.hpp"

#include <opencv2/xcore.hpp>

#include "peaks.hpp"

namespace opencv_test {
namespace {

struct Answer {
    Vec2d values;
    Point at[2];
    vector<Point> ties[2];

    Mat asRow() const {
        vector<double> numbers{values[0], values[1]};
        for (int side = 0; side < 2; ++side) {
            Point2d total(at[side]);
            for (const Point tie : ties[side]) total += Point2d(tie);
            numbers.insert(numbers.end(),
                           {total.x, total.y, static_cast<double>(ties[side].size())});
        }
        return Mat(numbers, true).reshape(1, {1, static_cast<int>(numbers.size())});
    }
};

void listWithOpenCv(InputArray src, InputArray mask, Answer& answer) {
    cv::minMaxLoc(src, &answer.values[0], &answer.values[1], nullptr, nullptr, mask);
    Mat ties;
    for (int side = 0; side < 2; ++side) {
        compare(src, answer.values[side], ties, CMP_EQ);
        if (!mask.empty()) bitwise_and(ties, mask, ties);
        findNonZero(ties, answer.ties[side]);
    }
}

void listWithXcore(InputArray src, InputArray mask, Answer& answer) {
    xcore::Extrema found = xcore::minMaxLocAll(src, mask);
    answer.values = {found.min.value, found.max.value};
    answer.ties[0] = std::move(found.min.locations);
    answer.ties[1] = std::move(found.max.locations);
}

void search(Search kind, bool isXcore, InputArray src, InputArray mask, Answer& answer) {
    if (kind == Search::All) return (isXcore ? listWithXcore : listWithOpenCv)(src, mask, answer);
    double *least = &answer.values[0], *greatest = &answer.values[1];
    if (kind == Search::Indices) {
        Vec2i at[2];
        isXcore ? xcore::minMaxIdx(src, least, greatest, at[0].val, at[1].val, mask)
                : cv::minMaxIdx(src, least, greatest, at[0].val, at[1].val, mask);
        for (int side = 0; side < 2; ++side) answer.at[side] = {at[side][1], at[side][0]};
        return;
    }
    Point* leastAt = kind == Search::Locations ? &answer.at[0] : nullptr;
    Point* greatestAt = leastAt ? &answer.at[1] : nullptr;
    isXcore ? xcore::minMaxLoc(src, least, greatest, leastAt, greatestAt, mask)
            : cv::minMaxLoc(src, least, greatest, leastAt, greatestAt, mask);
}

// It never holds its depth's limits, which would let a search stop early.
Mat randomSource(const MinMaxCase& problem) {
    Mat src(problem.size, problem.depth);
    if (problem.depth == CV_8U || problem.depth == CV_16U) {
        randu(src, 1, problem.depth == CV_8U ? 255 : 65535);
    } else {
        const double reach = problem.depth == CV_8S ? 127 : problem.depth == CV_16S ? 32767 : 1e9;
        randu(src, -reach, reach);
    }
    return src;
}

}  // namespace

void PrintTo(const MinMaxCase& problem, std::ostream* stream) {
    constexpr const char* kNames[] = {"values", "minMaxLoc", "minMaxIdx", "minMaxLocAll"};
    *stream << kNames[static_cast<int>(problem.search)] << " "
            << testing::PrintToString(problem.size) << " " << depthName(problem.depth)
            << (problem.isMasked ? " masked" : "");
}

vector<MinMaxCase> minMaxCasesAt(const vector<Size>& sizes) {
    vector<MinMaxCase> cases;
    for (const Size size : sizes) {
        for (const int depth : {CV_8U, CV_8S, CV_16U, CV_16S, CV_32S, CV_32F, CV_64F}) {
            for (const bool isMasked : {false, true})
                cases.push_back({Search::Locations, size, depth, isMasked});
        }
        for (const Search kind : {Search::Values, Search::Indices, Search::All}) {
            for (const int depth : {CV_8U, CV_32F}) cases.push_back({kind, size, depth});
        }
    }
    return cases;
}

void MinMaxBenchmark::run(Pace pace) {
    const MinMaxCase& problem = GetParam();
    if (selectsMemoryPeak(pace, problem.size)) {
        const vector<Mat> sources{randomSource(problem),
                                  problem.isMasked ? blobMask(problem.size) : Mat()};
        TEST_CYCLE() streamThrough(sources);
        return SANITY_CHECK_NOTHING();
    }
    pace == Pace::OnDevice ? runOn<UMat>(pace) : runOn<Mat>(pace);
}

template <class Array>
void MinMaxBenchmark::runOn(Pace pace) {
    const MinMaxCase& problem = GetParam();
    const bool isXcore = selectsXcoreOverOpenCv();
    const Mat source = randomSource(problem),
              selection = problem.isMasked ? blobMask(problem.size) : Mat();
    auto src = copyAs<Array>(source), mask = copyAs<Array>(selection);
    declare.in(src, WARMUP_NONE);
    if (problem.isMasked) declare.in(mask, WARMUP_NONE);
    Answer answer;
    measure(pace, [&] { search(problem.search, isXcore, src, mask, answer); });

    expectBackend(backendFor(pace));
    const Mat found = answer.asRow();
    if (perf::isWritingSanity()) {
        // On the host, and on data with no NaN and no limit of a depth, OpenCV is right.
        Answer expected;
        search(problem.search, false, source, selection, expected);
        EXPECT_EQ(norm(found, expected.asRow(), NORM_INF), 0);
    }
    SANITY_CHECK(found, 0);
}

}  // namespace opencv_test
