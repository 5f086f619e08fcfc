#include <opencv2/ts/ocl_perf.hpp>

#include "gemm_benchmark.hpp"

namespace opencv_test::ocl {
namespace {

using GemmUMat = GemmBenchmark;

vector<GemmCase> overview() { return {{640, 640, 640}, {1280, 1280, 1280}, {64, 64, 100000}}; }

vector<GemmCase> oddShapes() {
    return {{57, 71, 61},       {51, 3701, 1187},
            {3, 5003, 3299},    {3907, 1, 4391},
            {77777, 4, 2},      {83, 45, 70001},
            {1777, 2311, 101},  {701, 593, 677},
            {1423, 1171, 1303}, {1013, 1151, 937, CV_64FC1}};
}

vector<GemmCase> sizes() {
    return {{1000, 1000, 1000},
            {5000, 5000, 128},
            {640, 640, 640, CV_32FC2},
            {1280, 1280, 1280, CV_32FC2},
            {1280, 1280, 1280, CV_64FC1}};
}

vector<GemmCase> huge() { return {{4096, 4096, 4096}, {4096, 4096, 4096, CV_64FC1}}; }

OCL_PERF_TEST_P(GemmUMat, Sizes, ValuesIn(sizes())) { runOnUMat(); }

OCL_PERF_TEST_P(GemmUMat, Huge, ValuesIn(huge())) { runOnUMat(); }

OCL_PERF_TEST_P(GemmUMat, Overview, ValuesIn(overview())) { runOnUMat(); }

OCL_PERF_TEST_P(GemmUMat, OddShapes, ValuesIn(oddShapes())) { runOnUMat(); }

// The cases for which OpenCV publishes records. Those fix the names, and the order of the draws.
CV_ENUM(Transposes, 0, GEMM_1_T, GEMM_2_T, GEMM_3_T, GEMM_1_T | GEMM_2_T, GEMM_2_T | GEMM_3_T)
using GemmFixture = TestBaseWithParam<tuple<Size, Transposes, MatType>>;

OCL_PERF_TEST_P(GemmFixture, Gemm,
                Combine(Values(Size(640, 640), Size(1280, 1280)), Transposes::all(),
                        Values(CV_32FC1, CV_32FC2))) {
    const GemmFunction gemm = selectedGemm();
    const auto& [size, flags, type] = GetParam();
    UMat a(size, type), b(size, type), c(size, type), dst(size, type);
    declare.in(a, b, c).out(dst);
    for (UMat* operand : {&a, &b, &c}) randu(*operand, -10, 10);

    OCL_TEST_CYCLE() gemm(a, b, kAlpha, c, kBeta, dst, flags);

    expectBackend("opencl");
    checkBeforeRecording(
        {a.getMat(ACCESS_READ), b.getMat(ACCESS_READ), kAlpha, c.getMat(ACCESS_READ), kBeta, flags},
        dst);
    SANITY_CHECK(dst, 0.01);
}

}  // namespace
}  // namespace opencv_test::ocl
