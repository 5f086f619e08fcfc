// The contract of the exp functions, as plain loops in higher precision.
#pragma once

#include <opencv2/ts.hpp>
#include <opencv2/xcore.hpp>

namespace opencv_test {

enum class ExpFunction { Softmax, LogSoftmax, LogSumExp, Sigmoid, ScaleExp, SumExp };
const char* nameOf(ExpFunction function);

struct ExpCall {
    ExpFunction function;
    int axis = -1;
    xcore::ExtFloat scale{1, 0};

    // sumExp's result is given as a 64F row of its mantissa and exponent.
    void operator()(cv::InputArray src, cv::OutputArray dst) const {
        switch (function) {
            case ExpFunction::Softmax:
                return xcore::softmax(src, dst, axis);
            case ExpFunction::LogSoftmax:
                return xcore::logSoftmax(src, dst, axis);
            case ExpFunction::LogSumExp:
                return xcore::logSumExp(src, dst, axis);
            case ExpFunction::Sigmoid:
                return xcore::sigmoid(src, dst);
            case ExpFunction::ScaleExp:
                return xcore::scaleExp(src, dst, scale);
            case ExpFunction::SumExp:
                xcore::ExtFloat sum = xcore::sumExp(src);
                return Mat(1, 2, CV_64F, &sum).copyTo(dst);
        }
    }

    // An array of the result's type and size.
    Mat outputFor(const Mat& src) const;
};

// 1e-6 for 32F and 1e-14 for 64F.
double errorLimitFor(int depth);

// Checks every element of the result to that limit. The arrays are continuous.
testing::AssertionResult meetsContract(const ExpCall& call, const Mat& src, const Mat& result);

}  // namespace opencv_test
