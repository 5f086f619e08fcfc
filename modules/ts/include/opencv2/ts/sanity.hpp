// Checks of a perf test's output against a stored record, in OpenCV's format.
#ifndef OPENCV_TS_SANITY_HPP
#define OPENCV_TS_SANITY_HPP

#include <cfloat>
#include <opencv2/core.hpp>
#include <string>
#include <tuple>
#include <vector>

namespace perf {

enum ERROR_TYPE { ERROR_ABSOLUTE = 0, ERROR_RELATIVE = 1 };

void checkSanity(const std::string& key, cv::InputArray array, double eps = DBL_EPSILON,
                 ERROR_TYPE errorType = ERROR_ABSOLUTE);
void checkMoments(const std::string& key, const cv::Moments& moments, double eps = DBL_EPSILON,
                  ERROR_TYPE errorType = ERROR_ABSOLUTE);
// Only the responses can have a relative tolerance.
void checkKeypoints(const std::string& key, const std::vector<cv::KeyPoint>& points,
                    double eps = DBL_EPSILON, ERROR_TYPE errorType = ERROR_ABSOLUTE);
// The tolerance is for the distances.
void checkMatches(const std::string& key, const std::vector<cv::DMatch>& matches,
                  double eps = DBL_EPSILON, ERROR_TYPE errorType = ERROR_ABSOLUTE);
void checkNothing();

// Whether this test's sanity checks are about to be stored, not verified. A test that fails first,
// for example against an independent reference, stores nothing.
bool isWritingSanity();

// Orders for results that come in none, so that they can be recorded.
namespace comparators {

struct RectLess {
    bool operator()(const cv::Rect& a, const cv::Rect& b) const {
        return std::tie(a.x, a.y, a.width, a.height) < std::tie(b.x, b.y, b.width, b.height);
    }
};

struct KeypointGreater {
    bool operator()(const cv::KeyPoint& a, const cv::KeyPoint& b) const {
        return std::tie(a.response, a.size, a.octave, a.pt.y, b.pt.x) >
               std::tie(b.response, b.size, b.octave, b.pt.y, a.pt.x);
    }
};

}  // namespace comparators

// By KeypointGreater. Each point's row of descriptors moves with it.
void sort(std::vector<cv::KeyPoint>& points, cv::InputOutputArray descriptors);

}  // namespace perf

// SANITY_CHECK(array, eps = DBL_EPSILON, errorType = ERROR_ABSOLUTE); the key is array's text.
#define SANITY_CHECK(array, ...) ::perf::checkSanity(#array, array, ##__VA_ARGS__)
#define SANITY_CHECK_MOMENTS(moments, ...) ::perf::checkMoments(#moments, moments, ##__VA_ARGS__)
#define SANITY_CHECK_KEYPOINTS(points, ...) ::perf::checkKeypoints(#points, points, ##__VA_ARGS__)
#define SANITY_CHECK_MATCHES(matches, ...) ::perf::checkMatches(#matches, matches, ##__VA_ARGS__)
#define SANITY_CHECK_NOTHING() ::perf::checkNothing()

#endif
