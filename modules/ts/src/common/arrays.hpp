// Arrays of any kind and shape.
#pragma once

#include <opencv2/core.hpp>
#include <opencv2/ts/shape.hpp>
#include <string>

namespace cvtest {

inline bool isArrayList(cv::InputArray array) {
    return array.kind() == cv::_InputArray::STD_VECTOR_VECTOR ||
           array.kind() == cv::_InputArray::STD_ARRAY_MAT || array.isMatVector() ||
           array.isUMatVector();
}

// A continuous matrix of the array's first dimension by all the others.
cv::Mat asDoubles(const cv::Mat& mat);

// The scalars of such a matrix.
struct Scalars {
    explicit Scalars(const cv::Mat& doubles)
        : first(doubles.empty() ? nullptr : doubles.ptr<double>()),
          count(doubles.total() * doubles.channels()) {}

    const double* begin() const { return first; }
    const double* end() const { return first + count; }

    const double* first;
    size_t count;
};

double largestFiniteMagnitude(const Scalars& values);

// Of the scalar at that place in row-major order, such as "x = 3, y = 5, channel 1".
std::string positionText(const cv::Mat& mat, size_t index);

}  // namespace cvtest
