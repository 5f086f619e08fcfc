#include "accumulate_benchmark.hpp"

namespace opencv_test::ocl {
namespace {

using AccumulateUMat = AccumulateBenchmark;

OCL_PERF_TEST_P(AccumulateUMat, Overview,
                Values(AccumulateCase{Accumulation::Add, sz1080p, CV_8UC1, CV_32F})) {
    run(Pace::OnDevice);
}

OCL_PERF_TEST_P(AccumulateUMat, Frames, ValuesIn(accumulateCasesAt({sz1080p}))) {
    run(Pace::OnDevice);
}

// Enough for a GPU's memory to be the limit.
OCL_PERF_TEST_P(AccumulateUMat, Huge,
                Values(AccumulateCase{Accumulation::Add, {16384, 8192}, CV_8UC1, CV_32F})) {
    run(Pace::OnDevice);
}

}  // namespace
}  // namespace opencv_test::ocl
