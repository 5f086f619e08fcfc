// A test and benchmark harness with the interface of OpenCV's ts module.
#ifndef OPENCV_TS_HPP
#define OPENCV_TS_HPP

#include <gtest/gtest.h>

#include <opencv2/core.hpp>
#include <opencv2/ts/devices.hpp>
#include <opencv2/ts/ts_perf.hpp>
#include <string>
#include <vector>

// NOLINTBEGIN(misc-unused-using-decls): they are for the tests that include this header
namespace cvtest {
using cv::Mat;
using cv::Mat_;
using cv::Point;
using cv::Rect;
using cv::RNG;
using cv::Scalar;
using cv::Size;
using cv::UMat;
using perf::MatDepth;
using perf::MatType;
using std::get;
using std::make_tuple;
using std::string;
using std::tuple;
using std::vector;
using testing::Combine;
using testing::TestWithParam;
using testing::Values;
using testing::ValuesIn;
}  // namespace cvtest
// NOLINTEND(misc-unused-using-decls)

namespace opencv_test {
using namespace cvtest;
using namespace cv;
}  // namespace opencv_test

#endif
