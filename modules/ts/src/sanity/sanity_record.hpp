// One array as OpenCV's sanity files describe it: all of it up to 25 values, and otherwise its
// minimum, its maximum, its last element and two others. Records made here add a digest.
#pragma once

#include <opencv2/core.hpp>
#include <opencv2/ts/sanity.hpp>
#include <string>
#include <vector>

namespace perf {

struct Tolerance {
    double eps;
    ERROR_TYPE type;
};

// Writes the members of the array's map; `positions` picks the elements to keep.
void writeRecord(cv::FileStorage& storage, cv::InputArray array, const Tolerance& tolerance,
                 cv::RNG& positions);

// How the array differs from its record; empty if it does not.
std::vector<std::string> differences(const cv::FileNode& record, cv::InputArray array,
                                     const Tolerance& tolerance);

}  // namespace perf
