#include "gemm_benchmark.hpp"

#include <cfloat>
#include <functional>
#include <opencv2/xcore.hpp>

#include "blas.hpp"
#include "cublas.hpp"
#include "peaks.hpp"

namespace opencv_test {
namespace {

using perf::TestBase;

int64 multiplyAddsOf(const GemmCase& problem) {
    const int parts = CV_MAT_CN(problem.type);
    return int64{problem.m} * problem.n * problem.k * parts * parts;
}

// Far more than rounding can differ by on data in [-1, 1), and far less than a wrong term.
double toleranceFor(const GemmCase& problem) {
    return (problem.k + 16) * (CV_MAT_DEPTH(problem.type) == CV_32F ? FLT_EPSILON : DBL_EPSILON);
}

// Only for products that arithmetic limits, not memory or overhead.
std::function<void()> peakFor(const GemmCase& problem) {
    if (std::min({problem.m, problem.n, problem.k}) < 64 || multiplyAddsOf(problem) < 100'000'000) {
        throw TestBase::PerfSkipTestException();
    }
    perf::describeInTable("peak of gemm", "the same number of multiply-adds, in registers only");
    const int64 bytes = multiplyAddsOf(problem) * CV_ELEM_SIZE1(problem.type);
    return [bytes] { runMultiplyAdds(bytes); };
}

}  // namespace

void PrintTo(const GemmCase& problem, std::ostream* stream) {
    *stream << problem.m << "x" << problem.n << "x" << problem.k << " "
            << testing::PrintToString(MatType(problem.type))
            << (problem.flags & GEMM_1_T ? " At" : "") << (problem.flags & GEMM_2_T ? " Bt" : "")
            << (problem.flags & GEMM_3_T ? " Ct" : "");
}

vector<GemmCase> withTranspositions(const vector<GemmCase>& cases) {
    vector<GemmCase> all;
    for (GemmCase problem : cases) {
        for (problem.flags = 1; problem.flags <= GEMM_3_T; ++problem.flags) all.push_back(problem);
    }
    return all;
}

GemmFunction selectedGemm() { return selectsXcoreOverOpenCv() ? xcore::gemm : cv::gemm; }

void checkBeforeRecording(const GemmArguments& given, InputArray dst) {
    if (!perf::isWritingSanity()) return;
    const GemmReference reference(given);
    EXPECT_TRUE(reference.bounds(dst.getMat()));
    EXPECT_TRUE(reference.meetsRmsLimit(dst.getMat()));
}

GemmArguments GemmBenchmark::makeArguments() {
    const GemmCase& problem = GetParam();
    const auto random = [&](int rows, int cols, int flag) {
        Mat matrix =
            problem.flags & flag ? Mat(cols, rows, problem.type) : Mat(rows, cols, problem.type);
        randu(matrix, -1, 1);
        declare.in(matrix, WARMUP_NONE);
        return matrix;
    };
    return {random(problem.m, problem.k, GEMM_1_T),
            random(problem.k, problem.n, GEMM_2_T),
            kAlpha,
            random(problem.m, problem.n, GEMM_3_T),
            kBeta,
            problem.flags};
}

void GemmBenchmark::runOnMat(Pace pace) {
    const GemmCase& problem = GetParam();
    declare.flops(2 * static_cast<double>(multiplyAddsOf(problem)));
    if (getSelectedImpl() == "peak") {
        const std::function<void()> multiplyAdds = peakFor(problem);
        TEST_CYCLE() multiplyAdds();
        return SANITY_CHECK_NOTHING();
    }
    const GemmFunction gemm = getSelectedImpl() == "blas" ? nullptr : selectedGemm();
    if (!gemm) perf::describeInTable("blas", describeBlas());

    const GemmArguments given = makeArguments();
    Mat dst(problem.m, problem.n, problem.type);
    declare.out(dst);
    const auto multiply = [&] {
        if (!gemm) return blasGemm(given, dst);
        gemm(given.a, given.b, kAlpha, given.c, kBeta, dst, given.flags);
    };
    measure(pace, multiply);

    expectBackend("cpu");
    checkBeforeRecording(given, dst);
    SANITY_CHECK(dst, toleranceFor(problem));
}

void GemmBenchmark::runOnCublas() {
    perf::describeInTable("cublas", describeCublas());
    const GemmArguments given = makeArguments();
    const CublasGemm product(given);
    TEST_CYCLE() product.repeat();
    const Mat dst = product.result();
    SANITY_CHECK(dst, toleranceFor(GetParam()));
}

void GemmBenchmark::runOnUMat() {
    const GemmCase& problem = GetParam();
    declare.flops(2 * static_cast<double>(multiplyAddsOf(problem)));
    if (getSelectedImpl() == "cublas") return runOnCublas();
    const GemmFunction gemm = selectedGemm();
    skipIfDeviceLacks(problem.type);
    const GemmArguments given = makeArguments();
    const auto a = copyAs<UMat>(given.a), b = copyAs<UMat>(given.b), c = copyAs<UMat>(given.c);
    UMat dst(problem.m, problem.n, problem.type);
    declare.out(dst, WARMUP_NONE);

    measure(Pace::OnDevice, [&] { gemm(a, b, kAlpha, c, kBeta, dst, given.flags); });

    expectBackend("opencl");
    checkBeforeRecording(given, dst);
    SANITY_CHECK(dst, toleranceFor(problem));
}

}  // namespace opencv_test
