#include "exp_benchmark.hpp"

#include <cfloat>

#include "opencv_peers.hpp"
#include "xnnpack.hpp"

namespace opencv_test {
namespace {

// Relative to the records, which are xcore's. The peers' plain sums drift with a slice's length.
double toleranceFor(const ExpCase& problem) {
    if (perf::TestBase::getSelectedImpl() == "xcore") return 2 * errorLimitFor(problem.depth);
    const double length = problem.axis == 1 ? problem.cols : problem.rows;
    return std::min(0.1,
                    (100 + length / 4) * (problem.depth == CV_32F ? FLT_EPSILON : DBL_EPSILON));
}

}  // namespace

void PrintTo(const ExpCase& problem, std::ostream* stream) {
    const bool isRows = problem.axis == 1;
    *stream << nameOf(problem.function) << " " << (isRows ? problem.rows : problem.cols)
            << (isRows ? " rows of " : " columns of ") << (isRows ? problem.cols : problem.rows)
            << " " << depthName(problem.depth);
}

vector<ExpCase> everyExpFunction() {
    vector<ExpCase> cases;
    for (const int depth : {CV_32F, CV_64F}) {
        for (const ExpFunction function :
             {ExpFunction::Softmax, ExpFunction::LogSoftmax, ExpFunction::LogSumExp,
              ExpFunction::Sigmoid, ExpFunction::ScaleExp, ExpFunction::SumExp}) {
            cases.push_back({function, 1080, 1920, 1, depth});
        }
    }
    return cases;
}

void ExpBenchmark::run(Pace pace) {
    if (pace != Pace::OnDevice) return runOn<Mat>(pace);
    skipIfDeviceLacks(GetParam().depth);
    runOn<UMat>(pace);
}

template <class Array>
void ExpBenchmark::runOn(Pace pace) {
    const ExpCase& problem = GetParam();
    const bool isXnnpack = getSelectedImpl() == "xnnpack" && pace != Pace::OnDevice &&
                           problem.function == ExpFunction::Softmax && problem.axis == 1 &&
                           problem.depth == CV_32F;
    const bool isXcore = !isXnnpack && selectsXcoreOverOpenCv();
    const ExpCall call{problem.function, problem.axis, {0.75, -20}};
    Mat source(problem.rows, problem.cols, problem.depth), sum;
    randu(source, -10, 10);
    auto src = copyAs<Array>(source), dst = copyAs<Array>(call.outputFor(source));
    declare.in(src, WARMUP_NONE).out(dst, WARMUP_NONE);

    if (isXnnpack) {
        measure(pace, prepareXnnpackSoftmax(source, _InputArray(dst).getMat()));
    } else if (!isXcore) {
        // Longer slices are lost to rounding in cv::reduce, and take seconds on a device.
        const bool isKnown =
            problem.function == ExpFunction::Softmax || problem.function == ExpFunction::Sigmoid;
        if (!isKnown || std::max(problem.rows, problem.cols) > 1 << 21)
            throw SkipTestException("there is no peer for this");
        ExpWithOpenCv<Array> withOpenCv(call);
        measure(pace, [&] { withOpenCv(src, dst); });
    } else if (problem.function == ExpFunction::SumExp) {
        measure(pace, [&] { call(src, sum); });
        sum.copyTo(dst);
    } else {
        measure(pace, [&] { call(src, dst); });
    }

    expectBackend(backendFor(pace));
    if (perf::isWritingSanity()) {
        EXPECT_TRUE(meetsContract(call, source, _InputArray(dst).getMat()));
    }
    SANITY_CHECK(dst, toleranceFor(problem), perf::ERROR_RELATIVE);
}

}  // namespace opencv_test
