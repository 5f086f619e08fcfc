// The shape of an array, alike under every version of OpenCV.
#ifndef OPENCV_TS_SHAPE_HPP
#define OPENCV_TS_SHAPE_HPP

#include <opencv2/core.hpp>
#include <vector>

namespace cvtest {

// There are at least two.
std::vector<int> sizesOf(const cv::Mat& mat);

}  // namespace cvtest

#endif
