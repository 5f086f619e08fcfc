// Ordinary calls, of which the implementation "slower" makes a tenth more. It is for measuring how
// often opencv_perf_compare is wrong.
#include <opencv2/ts.hpp>

namespace opencv_test {
namespace {

struct Images {
    Mat bytes, floats, dst;
};

struct Job {
    const char* name;
    void (*run)(Images&);
};

void PrintTo(const Job& job, std::ostream* stream) { *stream << job.name; }

void rootsOnAllThreads(Images& x) {
    x.dst.create(x.floats.size(), CV_32F);
    parallel_for_(
        Range(0, x.dst.rows),
        [&](const Range& rows) { cv::sqrt(x.floats.rowRange(rows), x.dst.rowRange(rows)); },
        getNumThreads());
}

const Job kJobs[] = {
    {"add", [](Images& x) { add(x.bytes, x.bytes, x.dst); }},
    {"convert", [](Images& x) { x.bytes.convertTo(x.dst, CV_32F, 0.5); }},
    {"copy", [](Images& x) { x.floats.copyTo(x.dst); }},
    {"dft", [](Images& x) { dft(x.floats, x.dst, DFT_ROWS); }},
    {"exp", [](Images& x) { cv::exp(x.floats, x.dst); }},
    {"meanStdDev", [](Images& x) { meanStdDev(x.bytes, x.dst, noArray()); }},
    {"minMaxLoc", [](Images& x) { minMaxLoc(x.floats, nullptr); }},
    {"sort", [](Images& x) { cv::sort(x.floats.rowRange(0, 16), x.dst, SORT_EVERY_ROW); }},
    {"threaded", rootsOnAllThreads},
    {"transpose", [](Images& x) { transpose(x.floats, x.dst); }}};

using Planted = perf::TestBaseWithParam<tuple<Job, Size>>;

PERF_TEST_P(Planted, Call, Combine(ValuesIn(kJobs), Values(perf::szSmall32, perf::szVGA))) {
    const auto& [job, size] = GetParam();
    Images images{randomMat(theRNG(), size, CV_8U, 0, 256, false),
                  randomMat(theRNG(), size, CV_32F, 0, 1, false), Mat()};
    const int calls = getSelectedImpl() == "slower" ? 11 : 10;
    TEST_CYCLE() {
        for (int call = 0; call < calls; ++call) job.run(images);
    }
    SANITY_CHECK_NOTHING();
}

const char* const kImpls[] = {"plain", "slower"};

}  // namespace
}  // namespace opencv_test

CV_PERF_TEST_MAIN_WITH_IMPLS(planted, opencv_test::kImpls)
