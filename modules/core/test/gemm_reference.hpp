// gemm's contract as a check: plain loops in higher precision, with no code of the product in them.
#pragma once

#include <gtest/gtest.h>

#include <opencv2/core.hpp>
#include <vector>

namespace opencv_test {

struct GemmArguments {
    cv::Mat a, b;
    double alpha;
    cv::Mat c;
    double beta;
    int flags;
};

class GemmReference {
public:
    explicit GemmReference(const GemmArguments& arguments);

    // Every scalar is within the bound, or is the infinity or NaN that a plain loop gives.
    testing::AssertionResult bounds(const cv::Mat& result) const;
    // The relative rms error is at most 1.2 times a plain loop's, or 3 eps.
    testing::AssertionResult meetsRmsLimit(const cv::Mat& result) const;
    testing::AssertionResult equals(const cv::Mat& result) const;

    // One scalar of the output. Wider than double wherever the platform has such a type.
    struct Entry {
        long double exact, magnitude;
        double plain;  // from a loop in the matrices' own type
    };

private:
    testing::AssertionResult isWithin(const cv::Mat& result, long double relativeBound) const;

    cv::Size size_;
    int type_, depth_;
    double epsilon_;
    std::vector<Entry> entries_;
};

}  // namespace opencv_test
