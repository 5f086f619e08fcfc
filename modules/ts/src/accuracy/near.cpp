#include <cfloat>
#include <cmath>
#include <cstring>
#include <opencv2/ts/near.hpp>
#include <opencv2/ts/program.hpp>

#include "common/arrays.hpp"

namespace cvtest {
namespace {

double differenceOf(double expected, double actual) {
    if (expected == actual || (std::isnan(expected) && std::isnan(actual))) return 0;
    return std::isfinite(expected) && std::isfinite(actual) ? std::abs(expected - actual)
                                                            : HUGE_VAL;
}

std::string shapeText(const cv::Mat& mat) {
    return testing::PrintToString(sizesOf(mat)) + " of " + cv::typeToString(mat.type());
}

testing::AssertionResult compare(const cv::Mat& expected, const cv::Mat& actual, double eps,
                                 bool isRelative) {
    if (sizesOf(expected) != sizesOf(actual) || expected.type() != actual.type()) {
        return testing::AssertionFailure()
               << "the array is " << shapeText(actual) << ", not " << shapeText(expected);
    }
    const cv::Mat expectedValues = asDoubles(expected), actualValues = asDoubles(actual);
    const Scalars wanted(expectedValues), got(actualValues);
    const double allowed =
        isRelative ? eps * std::max<double>(largestFiniteMagnitude(wanted), FLT_EPSILON) : eps;
    size_t worstAt = 0, tooFar = 0;
    double worst = -1;
    for (size_t i = 0; i < wanted.count; ++i) {
        const double difference = differenceOf(wanted.first[i], got.first[i]);
        if (difference <= allowed) continue;
        ++tooFar;
        if (difference > worst) worstAt = i;
        worst = std::max(worst, difference);
    }
    if (tooFar == 0) return testing::AssertionSuccess();
    const int digits = expected.depth() == CV_64F ? 17 : 10;
    return testing::AssertionFailure()
           << cv::format(
                  "%zu of %zu values differ by more than %g. The worst, at %s, is %.*g, not %.*g. ",
                  tooFar, wanted.count, allowed, positionText(expected, worstAt).c_str(), digits,
                  got.first[worstAt], digits, wanted.first[worstAt])
           << "The seed is " << param_seed << ".";
}

}  // namespace

testing::AssertionResult isNear(cv::InputArray expected, cv::InputArray actual, double eps) {
    return compare(expected.getMat(), actual.getMat(), eps, false);
}

testing::AssertionResult isNearRelative(cv::InputArray expected, cv::InputArray actual,
                                        double eps) {
    return compare(expected.getMat(), actual.getMat(), eps, true);
}

bool haveSameBits(const cv::Mat& first, const cv::Mat& second) {
    if (sizesOf(first) != sizesOf(second) || first.type() != second.type()) return false;
    if (first.empty()) return true;
    const cv::Mat a = first.isContinuous() ? first : first.clone();
    const cv::Mat b = second.isContinuous() ? second : second.clone();
    return std::memcmp(a.data, b.data, a.total() * a.elemSize()) == 0;
}

}  // namespace cvtest
