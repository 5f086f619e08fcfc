// A perf program with known faults, for RunSpecimen.cmake.
#include <opencv2/ts.hpp>

namespace opencv_test {
namespace {

using Specimen = perf::TestBaseWithParam<int>;

PERF_TEST_P(Specimen, Sum, Values(8)) {
    Mat src(GetParam(), GetParam(), CV_32F);
    Mat dst(src.size(), src.type());
    declare.in(src, WARMUP_RNG).out(dst);
    const double addend = getSelectedImpl() == "wrong" ? 2 : 1;

    TEST_CYCLE_N(10) add(src, addend, dst);

    const int count = GetParam();
    SANITY_CHECK(dst, 1e-3);
    SANITY_CHECK(count);
}

PERF_TEST_P(Specimen, NoCheck, Values(0)) { TEST_CYCLE_N(1) getTickCount(); }

PERF_TEST_P(Specimen, NoSample, Values(0)) { SANITY_CHECK_NOTHING(); }

PERF_TEST_P(Specimen, Skips, Values(0)) { throw SkipTestException("not today"); }

const char* const kImpls[] = {"plain", "same", "wrong"};

}  // namespace
}  // namespace opencv_test

CV_PERF_TEST_MAIN_WITH_IMPLS(specimen, opencv_test::kImpls)
