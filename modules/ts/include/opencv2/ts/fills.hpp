// Contents for test images.
#ifndef OPENCV_TS_FILLS_HPP
#define OPENCV_TS_FILLS_HPP

#include <opencv2/core.hpp>

namespace cvtest {

// Uniform in [low, high). With `asRegion` it is part of a slightly larger matrix.
cv::Mat randomMat(cv::RNG& rng, cv::Size size, int type, double low, double high, bool asRegion);

// For 8U images of up to four channels. The first rises and falls by `step` from row to row and the
// second from column to column; the third goes from 0 to 200 down the image, and the fourth is 255.
void fillGradient(cv::Mat& image, int step = 5);

// Fades such an image into the colour toward its edges, by `percent` for each pixel.
void smoothBorder(cv::Mat& image, const cv::Scalar& colour, int percent = 3);

}  // namespace cvtest

#endif
