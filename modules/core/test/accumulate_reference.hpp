// The contract of accumulation, as a plain loop in higher precision.
#pragma once

#include <opencv2/ts.hpp>
#include <opencv2/xcore.hpp>

namespace opencv_test {

enum class Accumulation { Add, Square, Product, Weighted };
const char* nameOf(Accumulation operation);

struct AccumulateArguments {
    Accumulation operation;
    Mat src, factor, dst, mask;  // continuous; dst is the accumulator before the call
    double alpha = 0.3;
    int shift = 0;
};

// Integers must be exact and masked-out elements keep their bits. Floats may have been rounded once
// for each weight, product and sum.
testing::AssertionResult isAccumulated(const AccumulateArguments& given, const Mat& result);

// Calls xcore's function for `given.operation`, on these arrays.
inline void callXcore(const AccumulateArguments& given, cv::InputArray src, cv::InputArray factor,
                      cv::InputOutputArray dst, cv::InputArray mask) {
    switch (given.operation) {
        case Accumulation::Add:
            return xcore::accumulate(src, dst, mask);
        case Accumulation::Square:
            return xcore::accumulateSquare(src, dst, mask, given.shift);
        case Accumulation::Product:
            return xcore::accumulateProduct(src, factor, dst, mask);
        case Accumulation::Weighted:
            return xcore::accumulateWeighted(src, dst, given.alpha, mask);
    }
}

}  // namespace opencv_test
