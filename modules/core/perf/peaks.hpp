// The hardware's limits as peers, on all of OpenCV's threads.
#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <vector>

namespace opencv_test {

// Multiply-adds that touch no memory: as many as would fill `bytes` of results.
void runMultiplyAdds(int64_t bytes);

// streamThrough takes its arrays in step, this many elements at a time, and leaves out the rest.
constexpr size_t kStreamStretch = 256;

// A plain loop that reads every byte of `sources`, and reads and writes every one of `updated`.
// Those that are not empty are continuous, with the same number of elements.
void streamThrough(const std::vector<cv::Mat>& sources, const cv::Mat& updated = {});

}  // namespace opencv_test
