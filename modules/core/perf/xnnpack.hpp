// XNNPACK's softmax operator as a peer, on as many threads as OpenCV has.
#pragma once

#include <functional>
#include <opencv2/core.hpp>

namespace opencv_test {

// Sets the operator up for the rows of these continuous 32F matrices, and returns the call that
// runs it. Skips the test if there is no XNNPACK that it knows.
std::function<void()> prepareXnnpackSoftmax(const cv::Mat& src, const cv::Mat& dst);

}  // namespace opencv_test
