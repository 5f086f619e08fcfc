#include "minmax_benchmark.hpp"

namespace opencv_test {
namespace {

using namespace perf;
using MinMaxMat = MinMaxBenchmark;

vector<MinMaxCase> overview() {
    return {{Search::Locations, sz1080p, CV_8U},
            {Search::Locations, sz1080p, CV_32F},
            {Search::All, sz1080p, CV_8U}};
}

vector<MinMaxCase> smallCalls() {
    vector<MinMaxCase> cases;
    for (const Size size : {Size(3, 3), Size(80, 1), Size(1000, 1), Size(64, 64), szQVGA}) {
        for (const int depth : {CV_8U, CV_32F}) cases.push_back({Search::Locations, size, depth});
    }
    return cases;
}

vector<MinMaxCase> onceAFrame() {
    vector<MinMaxCase> cases;
    for (const Size size : {Size(80, 1), szVGA, sz1080p, sz2160p}) {
        for (const int depth : {CV_8U, CV_32F}) cases.push_back({Search::Locations, size, depth});
    }
    return cases;
}

PERF_TEST_P(MinMaxMat, Overview, ValuesIn(overview())) { run(Pace::BackToBack); }

PERF_TEST_P(MinMaxMat, Frames, ValuesIn(minMaxCasesAt({szVGA, sz1080p, sz2160p}))) {
    run(Pace::BackToBack);
}

PERF_TEST_P(MinMaxMat, SmallCalls, ValuesIn(smallCalls())) { run(Pace::BackToBack); }

PERF_TEST_P(MinMaxMat, OnceAFrame, ValuesIn(onceAFrame())) { run(Pace::OnceAFrame); }

}  // namespace
}  // namespace opencv_test
