#include "exp_benchmark.hpp"

namespace opencv_test {
namespace {

using ExpMat = ExpBenchmark;
constexpr ExpFunction kSoftmax = ExpFunction::Softmax;

vector<ExpCase> overview() {
    return {{kSoftmax, 8400, 80},
            {kSoftmax, 80, 8400, 0},
            {kSoftmax, 1080, 1920},
            {kSoftmax, 1, 2073600},
            {kSoftmax, 1, 1 << 26}};
}

// Each as rows, and then as columns on the same bytes.
vector<ExpCase> axes() {
    const Size slices[] = {{2, 307200},  {21, 262144}, {80, 8400},  {150, 16384}, {1000, 777},
                           {1920, 1080}, {4096, 4096}, {100000, 3}, {32000, 64}};
    vector<ExpCase> cases;
    for (const auto [length, count] : slices) {
        cases.insert(cases.end(), {{kSoftmax, count, length}, {kSoftmax, length, count, 0}});
    }
    return cases;
}

vector<ExpCase> smallCalls() {
    vector<ExpCase> cases;
    for (const int rows : {1, 100, 10000}) {
        for (const int length : {2, 8, 16, 1000}) cases.push_back({kSoftmax, rows, length});
    }
    return cases;
}

vector<ExpCase> onceAFrame() {
    return {{kSoftmax, 1, 1000}, {kSoftmax, 100, 80}, {kSoftmax, 1917, 91}, {kSoftmax, 8400, 80}};
}

PERF_TEST_P(ExpMat, Overview, ValuesIn(overview())) { run(Pace::BackToBack); }

PERF_TEST_P(ExpMat, Functions, ValuesIn(everyExpFunction())) { run(Pace::BackToBack); }

PERF_TEST_P(ExpMat, Axes, ValuesIn(axes())) { run(Pace::BackToBack); }

PERF_TEST_P(ExpMat, SmallCalls, ValuesIn(smallCalls())) { run(Pace::BackToBack); }

PERF_TEST_P(ExpMat, OnceAFrame, ValuesIn(onceAFrame())) { run(Pace::OnceAFrame); }

}  // namespace
}  // namespace opencv_test
