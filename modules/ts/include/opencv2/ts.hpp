// A test and benchmark harness with the interface of OpenCV's ts module.
#ifndef OPENCV_TS_HPP
#define OPENCV_TS_HPP

#include <gtest/gtest.h>

// Sources written for OpenCV's ts count on all of these.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <opencv2/core.hpp>
#include <opencv2/core/hal/hal.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/trace.hpp>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <vector>
#if __has_include(<opencv2/cvconfig.h>)
#include <opencv2/cvconfig.h>
#endif
#ifndef CV_TS_CORE_ONLY
#if __has_include(<opencv2/imgproc.hpp>)
#include <opencv2/imgproc.hpp>
#endif
#if __has_include(<opencv2/imgcodecs.hpp>)
#include <opencv2/imgcodecs.hpp>
#endif
#if __has_include(<opencv2/videoio.hpp>)
#include <opencv2/videoio.hpp>
#endif
#if __has_include(<opencv2/highgui.hpp>)
#include <opencv2/highgui.hpp>
#endif
#endif

#include <opencv2/ts/devices.hpp>
#include <opencv2/ts/fills.hpp>
#include <opencv2/ts/guarded.hpp>
#include <opencv2/ts/near.hpp>
#include <opencv2/ts/program.hpp>
#include <opencv2/ts/shape.hpp>
#include <opencv2/ts/tags.hpp>
#include <opencv2/ts/ts_perf.hpp>

// Files of OpenCL tests hang on this. Where OpenCV has no OpenCL they would silently hold no test;
// this way their tests are reported as skipped.
#ifndef HAVE_OPENCL
#define HAVE_OPENCL
#endif

// NOLINTBEGIN(misc-unused-using-decls): they are for the tests that include this header
namespace cvtest {
using cv::InputArray;
using cv::Mat;
using cv::Mat_;
using cv::noArray;
using cv::norm;
using cv::OutputArray;
using cv::Point;
using cv::Range;
using cv::Rect;
using cv::RNG;
using cv::Scalar;
using cv::Size;
using cv::UMat;
using perf::MatDepth;
using perf::MatType;
using std::cerr;
using std::cout;
using std::endl;
using std::get;
using std::make_pair;
using std::make_tuple;
using std::map;
using std::max;
using std::min;
using std::numeric_limits;
using std::pair;
using std::string;
using std::stringstream;
using std::tuple;
using std::tuple_element;
using std::tuple_size;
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
