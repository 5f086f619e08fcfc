#include "accumulate_benchmark.hpp"

namespace opencv_test {
namespace {

using namespace perf;
using AccumulateMat = AccumulateBenchmark;

vector<AccumulateCase> overview() {
    return {{Accumulation::Add, sz1080p, CV_8UC1, CV_32F},
            {Accumulation::Add, sz1080p, CV_8UC1, CV_16S},
            {Accumulation::Weighted, sz1080p, CV_8UC3, CV_32F, true}};
}

vector<AccumulateCase> smallCalls() {
    return {{Accumulation::Add, {8, 8}, CV_8UC1, CV_32F},
            {Accumulation::Add, {64, 64}, CV_32FC1, CV_32F},
            {Accumulation::Weighted, {178, 100}, CV_8UC1, CV_32F},
            {Accumulation::Weighted, {178, 100}, CV_8UC3, CV_32F},
            {Accumulation::Weighted, {500, 375}, CV_8UC1, CV_64F},
            {Accumulation::Weighted, {500, 375}, CV_8UC3, CV_64F}};
}

vector<AccumulateCase> onceAFrame() {
    vector<AccumulateCase> cases = smallCalls();
    for (const Size size : {szVGA, sz720p, sz1080p, sz2160p}) {
        cases.push_back({Accumulation::Add, size, CV_8UC1, CV_32F});
    }
    return cases;
}

PERF_TEST_P(AccumulateMat, Overview, ValuesIn(overview())) { run(Pace::BackToBack); }

PERF_TEST_P(AccumulateMat, Frames, ValuesIn(accumulateCasesAt({szVGA, sz1080p, sz2160p}))) {
    run(Pace::BackToBack);
}

PERF_TEST_P(AccumulateMat, SmallCalls, ValuesIn(smallCalls())) { run(Pace::BackToBack); }

PERF_TEST_P(AccumulateMat, OnceAFrame, ValuesIn(onceAFrame())) { run(Pace::OnceAFrame); }

}  // namespace
}  // namespace opencv_test
