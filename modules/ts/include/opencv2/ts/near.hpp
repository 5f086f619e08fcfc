// Comparisons of whole arrays. A failure names the worst element and the seed.
#ifndef OPENCV_TS_NEAR_HPP
#define OPENCV_TS_NEAR_HPP

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace cvtest {

// The sizes and types are the same, and no element differs by more than eps. NaN matches only NaN,
// and an infinity only itself.
testing::AssertionResult isNear(cv::InputArray expected, cv::InputArray actual, double eps);

// The same, with eps times the largest finite magnitude in `expected`, or FLT_EPSILON if larger.
testing::AssertionResult isNearRelative(cv::InputArray expected, cv::InputArray actual, double eps);

bool haveSameBits(const cv::Mat& first, const cv::Mat& second);

}  // namespace cvtest

#define EXPECT_MAT_NEAR(expected, actual, eps) EXPECT_TRUE(::cvtest::isNear(expected, actual, eps))
#define EXPECT_MAT_NEAR_RELATIVE(expected, actual, eps) \
    EXPECT_TRUE(::cvtest::isNearRelative(expected, actual, eps))

#endif
