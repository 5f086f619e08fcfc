#include "accumulate_benchmark.hpp"

#include "opencv_peers.hpp"
#include "peaks.hpp"

namespace opencv_test {
namespace {

AccumulateArguments makeArguments(const AccumulateCase& problem) {
    const auto random = [&](int depth) {
        Mat array(problem.size, CV_MAKETYPE(depth, CV_MAT_CN(problem.srcType)));
        randu(array.reshape(1), 0, 256);
        return array;
    };
    const int depth = CV_MAT_DEPTH(problem.srcType);
    const bool shifts = problem.operation == Accumulation::Square && problem.dstDepth == CV_16S;
    return {problem.operation,
            random(depth),
            problem.operation == Accumulation::Product ? random(depth) : Mat(),
            random(problem.dstDepth),
            problem.isMasked ? blobMask(problem.size) : Mat(),
            0.05,
            shifts ? 4 : 0};
}

// The records are of xcore's results. cv::addWeighted rounds ties another way.
double toleranceFor(const AccumulateCase& problem) {
    if (problem.dstDepth == CV_8U) return perf::TestBase::getSelectedImpl() == "opencv" ? 1 : 0;
    const bool multiplies =
        problem.operation == Accumulation::Square || problem.operation == Accumulation::Product;
    const double largest = multiplies ? 65536 : 512;
    return problem.dstDepth == CV_16S
               ? 0
               : 2 * largest * (problem.dstDepth == CV_32F ? FLT_EPSILON : DBL_EPSILON);
}

}  // namespace

void PrintTo(const AccumulateCase& problem, std::ostream* stream) {
    *stream << nameOf(problem.operation) << " " << testing::PrintToString(problem.size) << " "
            << testing::PrintToString(MatType(problem.srcType)) << " to "
            << depthName(problem.dstDepth) << (problem.isMasked ? " masked" : "");
}

vector<AccumulateCase> accumulateCasesAt(const vector<Size>& sizes) {
    using A = Accumulation;
    const tuple<A, int, int> kinds[] = {
        {A::Add, CV_8UC1, CV_32F},       {A::Add, CV_16UC1, CV_32F},
        {A::Add, CV_32FC1, CV_32F},      {A::Add, CV_8UC3, CV_64F},
        {A::Add, CV_8UC1, CV_16S},       {A::Square, CV_8UC1, CV_32F},
        {A::Square, CV_32FC1, CV_64F},   {A::Square, CV_8UC1, CV_16S},
        {A::Product, CV_8UC1, CV_32F},   {A::Product, CV_64FC1, CV_64F},
        {A::Weighted, CV_8UC1, CV_32F},  {A::Weighted, CV_8UC3, CV_32F},
        {A::Weighted, CV_16UC1, CV_64F}, {A::Weighted, CV_8UC3, CV_8U}};
    vector<AccumulateCase> cases;
    for (const Size size : sizes) {
        for (const auto& [operation, srcType, dstDepth] : kinds) {
            for (const bool isMasked : {false, true})
                cases.push_back({operation, size, srcType, dstDepth, isMasked});
        }
    }
    return cases;
}

void AccumulateBenchmark::run(Pace pace) {
    if (selectsMemoryPeak(pace, GetParam().size)) {
        const AccumulateArguments given = makeArguments(GetParam());
        const vector<Mat> sources{given.src, given.factor, given.mask};
        TEST_CYCLE() streamThrough(sources, given.dst);
        return SANITY_CHECK_NOTHING();
    }
    if (pace != Pace::OnDevice) return runOn<Mat>(pace);
    skipIfDeviceLacks(GetParam().dstDepth);
    runOn<UMat>(pace);
}

template <class Array>
void AccumulateBenchmark::runOn(Pace pace) {
    const AccumulateCase& problem = GetParam();
    const Accumulator accumulator =
        selectsXcoreOverOpenCv()
            ? callXcore
            : accumulatorOfOpenCv(problem.operation, problem.dstDepth, problem.isMasked);
    const AccumulateArguments given = makeArguments(problem);
    auto src = copyAs<Array>(given.src), dst = copyAs<Array>(given.dst);
    auto factor = copyAs<Array>(given.factor), mask = copyAs<Array>(given.mask);
    for (Array* input : {&src, &factor, &mask, &dst}) {
        if (!input->empty()) declare.in(*input, WARMUP_NONE);
    }
    declare.out(dst, WARMUP_NONE);
    const auto call = [&] { accumulator(given, src, factor, dst, mask); };
    measure(pace, call);

    // The check is of one call, however many were timed.
    given.dst.copyTo(dst);
    call();
    expectBackend(backendFor(pace));
    if (perf::isWritingSanity()) {
        EXPECT_TRUE(isAccumulated(given, _InputArray(dst).getMat()));
    }
    SANITY_CHECK(dst, toleranceFor(problem));
}

}  // namespace opencv_test
