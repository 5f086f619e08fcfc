// Checks of a perf test's output against a stored record, in OpenCV's format.
#ifndef OPENCV_TS_SANITY_HPP
#define OPENCV_TS_SANITY_HPP

#include <cfloat>
#include <opencv2/core.hpp>
#include <string>

namespace perf {

enum ERROR_TYPE { ERROR_ABSOLUTE = 0, ERROR_RELATIVE = 1 };

void checkSanity(const std::string& key, cv::InputArray array, double eps = DBL_EPSILON,
                 ERROR_TYPE errorType = ERROR_ABSOLUTE);
void checkNothing();

// Whether this test's sanity checks are about to be stored, not verified. A test that fails first,
// for example against an independent reference, stores nothing.
bool isWritingSanity();

}  // namespace perf

// SANITY_CHECK(array, eps = DBL_EPSILON, errorType = ERROR_ABSOLUTE); the key is array's text.
#define SANITY_CHECK(array, ...) ::perf::checkSanity(#array, array, ##__VA_ARGS__)
#define SANITY_CHECK_NOTHING() ::perf::checkNothing()

#endif
