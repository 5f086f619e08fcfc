// findPeaks and topK, on Mat and UMat. OpenCV's peer is what users write in their place.
#include <numeric>
#include <opencv2/xcore.hpp>

#include "benchmark.hpp"
#include "opencv_peers.hpp"

namespace opencv_test {
namespace {

using namespace perf;

struct TopKCase {
    int rows, cols, axis, k;
};

void PrintTo(const TopKCase& problem, std::ostream* stream) {
    *stream << problem.rows << "x" << problem.cols << " axis " << problem.axis << " k "
            << problem.k;
}

// Classes of detections both ways, labels of pixels both ways, distances, and one long row.
vector<TopKCase> topKCases() {
    vector<TopKCase> cases;
    for (TopKCase problem : vector<TopKCase>{{8400, 80, 1, 0},
                                             {80, 8400, 0, 0},
                                             {21, 262144, 0, 0},
                                             {262144, 21, 1, 0},
                                             {2000, 2000, 1, 0},
                                             {1, 1000000, 1, 0}}) {
        for (const int k : {1, 2, 5}) {
            problem.k = k;
            cases.push_back(problem);
        }
    }
    return cases;
}

class TopKBenchmark : public Benchmark<TopKCase> {
protected:
    template <class Array>
    void runOn(Pace pace) {
        const TopKCase& problem = GetParam();
        const bool isXcore = selectsXcoreOverOpenCv();
        // No two are equal, since OpenCV's sort is not stable.
        Mat_<float> source(problem.rows, problem.cols);
        std::iota(source.begin(), source.end(), 0.0F);
        randShuffle(source);
        Array src = copyAs<Array>(source), values, indices;
        declare.in(src, WARMUP_NONE);
        measure(pace, [&] {
            isXcore ? xcore::topK(src, values, indices, problem.k, problem.axis)
                    : topKWithOpenCv(src, indices, problem.k, problem.axis);
        });

        expectBackend(backendFor(pace));
        if (isWritingSanity()) {
            Mat expected;
            topKWithOpenCv(source, expected, problem.k, problem.axis);
            EXPECT_MAT_NEAR(expected, indices, 0);
        }
        SANITY_CHECK(indices, 0);
    }
};

using TopKMat = TopKBenchmark;
using TopKUMat = TopKBenchmark;

PERF_TEST_P(TopKMat, Overview, Values(TopKCase{8400, 80, 1, 1})) { runOn<Mat>(Pace::BackToBack); }
PERF_TEST_P(TopKMat, Axes, ValuesIn(topKCases())) { runOn<Mat>(Pace::BackToBack); }
OCL_PERF_TEST_P(TopKUMat, Axes, ValuesIn(topKCases())) { runOn<UMat>(Pace::OnDevice); }

class PeaksBenchmark : public Benchmark<tuple<Size, int>> {
protected:
    // Cones on a grid, above noise.
    static Mat scoresWithPeaks(Size size, int count) {
        Mat_<float> scores(size);
        randu(scores, 0, 0.2);
        const int across = size.width / 40;
        for (int i = 0; i < count; ++i) {
            const int cell = i * 37 % (across * (size.height / 40));
            const Point centre(cell % across * 40 + 20, cell / across * 40 + 20);
            const double height = theRNG().uniform(0.6, 1.0);
            for (int y = -8; y <= 8; ++y) {
                for (int x = -8; x <= 8; ++x)
                    scores(centre + Point(x, y)) =
                        static_cast<float>(height * (1 - std::hypot(x, y) / 12));
            }
        }
        return scores;
    }

    template <class Array>
    void runOn(Pace pace) {
        const bool isXcore = selectsXcoreOverOpenCv();
        const Mat source = scoresWithPeaks(get<0>(GetParam()), get<1>(GetParam()));
        auto src = copyAs<Array>(source);
        declare.in(src, WARMUP_NONE);
        vector<Point> found;
        measure(pace, [&] {
            found = isXcore ? xcore::findPeaks(src, INT_MAX, 0.5, 10).locations
                            : peaksWithOpenCv(src, INT_MAX, 0.5, 10);
        });

        expectBackend(backendFor(pace));
        if (isWritingSanity()) {
            EXPECT_EQ(found, peaksWithOpenCv(source, INT_MAX, 0.5, 10));
        }
        const Mat locations = Mat(found).reshape(1, static_cast<int>(found.size()));
        SANITY_CHECK(locations, 0);
    }
};

using PeaksMat = PeaksBenchmark;
using PeaksUMat = PeaksBenchmark;

PERF_TEST_P(PeaksMat, Overview, Values(make_tuple(sz1080p, 20))) { runOn<Mat>(Pace::BackToBack); }
PERF_TEST_P(PeaksMat, Frames, Combine(Values(szVGA, sz2160p), Values(1, 100))) {
    runOn<Mat>(Pace::BackToBack);
}
OCL_PERF_TEST_P(PeaksUMat, Frames, Combine(Values(szVGA, sz1080p), Values(1, 100))) {
    runOn<UMat>(Pace::OnDevice);
}

}  // namespace
}  // namespace opencv_test
