#include "minmax_benchmark.hpp"

#include "peaks.hpp"

namespace opencv_test {
namespace {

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
    *stream << nameOf(problem.search) << " " << testing::PrintToString(problem.size) << " "
            << depthName(problem.depth) << (problem.isMasked ? " masked" : "");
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
