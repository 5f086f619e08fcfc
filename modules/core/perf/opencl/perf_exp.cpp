#include "exp_benchmark.hpp"

namespace opencv_test::ocl {
namespace {

using ExpUMat = ExpBenchmark;
constexpr ExpFunction kSoftmax = ExpFunction::Softmax;

vector<ExpCase> axes() {
    return {{kSoftmax, 307200, 2},
            {kSoftmax, 80, 8400, 0},
            {kSoftmax, 1920, 1080, 0},
            {kSoftmax, 1, 2073600}};
}

// Enough for a GPU's memory to be the limit.
vector<ExpCase> huge() { return {{kSoftmax, 8192, 16384}, {kSoftmax, 1, 1 << 27}}; }

OCL_PERF_TEST_P(ExpUMat, Overview, Values(ExpCase{kSoftmax, 8400, 80})) { run(Pace::OnDevice); }

OCL_PERF_TEST_P(ExpUMat, Functions, ValuesIn(everyExpFunction())) { run(Pace::OnDevice); }

OCL_PERF_TEST_P(ExpUMat, Axes, ValuesIn(axes())) { run(Pace::OnDevice); }

OCL_PERF_TEST_P(ExpUMat, Huge, ValuesIn(huge())) { run(Pace::OnDevice); }

}  // namespace
}  // namespace opencv_test::ocl
