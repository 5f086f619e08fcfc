#include "gemm_benchmark.hpp"

namespace opencv_test {
namespace {

using GemmMat = GemmBenchmark;

vector<GemmCase> smallAndIrregular() {
    return {{64, 64, 64},   {96, 96, 96},     {64, 4096, 1024}, {1, 4096, 4096},
            {100000, 3, 3}, {64, 64, 100000}, {2000, 2000, 128}};
}

vector<GemmCase> overview() {
    vector<GemmCase> cases = smallAndIrregular();
    cases.insert(cases.begin(), {3, 3, 3});
    cases.insert(cases.end(), {{640, 640, 640},
                               {1280, 1280, 1280},
                               {1280, 1280, 1280, CV_32FC2},
                               {1280, 1280, 1280, CV_64FC1},
                               {4096, 4096, 4096}});
    return cases;
}

vector<GemmCase> transposed() {
    vector<GemmCase> cases = smallAndIrregular();
    cases.insert(cases.end(), {{640, 640, 640}, {1280, 1280, 1280}});
    return withTranspositions(cases);
}

// Tiny squares, and a few descriptors against many.
vector<GemmCase> smallCalls() {
    vector<GemmCase> cases;
    for (const int n : {2, 4, 8, 16, 32, 48})
        cases.insert(cases.end(), {{n, n, n}, {n, n, n, CV_64FC1}});
    for (const int n : {1, 3, 10, 30, 100})
        cases.insert(cases.end(), {{n, 25600, 32}, {n, 25600, 32, CV_32FC1, GEMM_2_T}});
    return cases;
}

// No power of two, no multiple of a tile, and no shape that anything was tuned on.
vector<GemmCase> oddShapes() {
    return {{57, 71, 61},
            {103, 89, 97},
            {51, 3701, 1187},
            {3, 5003, 3299},
            {3907, 1, 4391},
            {77777, 4, 2},
            {83, 45, 70001},
            {1777, 2311, 101},
            {701, 593, 677},
            {1423, 1171, 1303},
            {907, 1009, 811, CV_32FC2},
            {1013, 1151, 937, CV_64FC1},
            {499, 613, 557, CV_64FC2}};
}

vector<GemmCase> onceAFrame() {
    return {{3, 3, 3},      {64, 64, 64},    {96, 96, 96},     {200, 200, 200}, {100000, 3, 3},
            {1, 25600, 32}, {10, 25600, 32}, {100, 25600, 32}, {640, 640, 640}};
}

PERF_TEST_P(GemmMat, Overview, ValuesIn(overview())) { runOnMat(Pace::BackToBack); }

PERF_TEST_P(GemmMat, Transposed, ValuesIn(transposed())) { runOnMat(Pace::BackToBack); }

PERF_TEST_P(GemmMat, SmallCalls, ValuesIn(smallCalls())) { runOnMat(Pace::BackToBack); }

PERF_TEST_P(GemmMat, OddShapes, ValuesIn(oddShapes())) { runOnMat(Pace::BackToBack); }

PERF_TEST_P(GemmMat, OnceAFrame, ValuesIn(onceAFrame())) { runOnMat(Pace::OnceAFrame); }

}  // namespace
}  // namespace opencv_test
