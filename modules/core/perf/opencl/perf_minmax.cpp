#include "minmax_benchmark.hpp"

namespace opencv_test::ocl {
namespace {

using MinMaxUMat = MinMaxBenchmark;

OCL_PERF_TEST_P(MinMaxUMat, Overview, Values(MinMaxCase{Search::Locations, sz1080p, CV_32F})) {
    run(Pace::OnDevice);
}

OCL_PERF_TEST_P(MinMaxUMat, Frames, ValuesIn(minMaxCasesAt({sz1080p}))) { run(Pace::OnDevice); }

// Enough for a GPU's memory to be the limit.
OCL_PERF_TEST_P(MinMaxUMat, Huge, Values(MinMaxCase{Search::Locations, {16384, 8192}, CV_32F})) {
    run(Pace::OnDevice);
}

}  // namespace
}  // namespace opencv_test::ocl
