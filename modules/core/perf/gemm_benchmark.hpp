// One timed and sanity-checked gemm, by whichever implementation is selected.
#pragma once

#include <ostream>

#include "benchmark.hpp"
#include "gemm_reference.hpp"

namespace opencv_test {

struct GemmCase {
    int m, n, k;
    int type = CV_32FC1;
    int flags = 0;
};

// As "64x4096x1024 32FC1 At Bt": M x N x K, the type, and the transposed operands.
void PrintTo(const GemmCase& problem, std::ostream* stream);

// Each case with A, with B, with both, and with C transposed.
vector<GemmCase> withTranspositions(const vector<GemmCase>& cases);

class GemmBenchmark : public Benchmark<GemmCase> {
protected:
    void runOnMat(Pace pace);
    void runOnUMat();

private:
    GemmArguments makeArguments();
    void runOnCublas();
};

// xcore::gemm or cv::gemm, as selected. Other implementations skip the test.
using GemmFunction = void (*)(InputArray, InputArray, double, InputArray, double, OutputArray, int);
GemmFunction selectedGemm();

// A new record must meet the contract against a reference in higher precision.
void checkBeforeRecording(const GemmArguments& given, cv::InputArray dst);

constexpr double kAlpha = 0.6, kBeta = 1.5;

}  // namespace opencv_test
