// Sanity checks of moments, keypoints and matches, as the arrays that OpenCV records for them.
#include <algorithm>
#include <numeric>
#include <opencv2/ts/sanity.hpp>

namespace perf {
namespace {

template <class Item, class Member>
cv::Mat columnOf(const std::vector<Item>& items, Member Item::*member) {
    cv::Mat_<Member> column(static_cast<int>(items.size()), 1);
    for (int row = 0; row < column.rows; ++row) column(row, 0) = items[row].*member;
    return column;
}

}  // namespace

void checkMoments(const std::string& key, const cv::Moments& moments, double eps,
                  ERROR_TYPE errorType) {
    cv::Moments copy = moments;
    checkSanity(key, cv::Mat(1, sizeof(copy) / sizeof(double), CV_64F, &copy), eps, errorType);
}

void checkKeypoints(const std::string& key, const std::vector<cv::KeyPoint>& points, double eps,
                    ERROR_TYPE errorType) {
    checkSanity(key + "-pt", columnOf(points, &cv::KeyPoint::pt), eps);
    checkSanity(key + "-size", columnOf(points, &cv::KeyPoint::size), eps);
    checkSanity(key + "-angle", columnOf(points, &cv::KeyPoint::angle), eps);
    checkSanity(key + "-response", columnOf(points, &cv::KeyPoint::response), eps, errorType);
    checkSanity(key + "-octave", columnOf(points, &cv::KeyPoint::octave), eps);
    checkSanity(key + "-class_id", columnOf(points, &cv::KeyPoint::class_id), eps);
}

void checkMatches(const std::string& key, const std::vector<cv::DMatch>& matches, double eps,
                  ERROR_TYPE errorType) {
    checkSanity(key + "-queryIdx", columnOf(matches, &cv::DMatch::queryIdx));
    checkSanity(key + "-trainIdx", columnOf(matches, &cv::DMatch::trainIdx));
    checkSanity(key + "-imgIdx", columnOf(matches, &cv::DMatch::imgIdx));
    checkSanity(key + "-distance", columnOf(matches, &cv::DMatch::distance), eps, errorType);
}

void sort(std::vector<cv::KeyPoint>& points, cv::InputOutputArray descriptors) {
    const std::vector<cv::KeyPoint> unsorted = points;
    cv::Mat rows = descriptors.getMat();
    const cv::Mat unsortedRows = rows.clone();
    CV_Assert(static_cast<size_t>(rows.rows) == points.size());
    std::vector<int> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        return comparators::KeypointGreater()(unsorted[a], unsorted[b]);
    });
    for (int row = 0; row < rows.rows; ++row) {
        points[row] = unsorted[order[row]];
        unsortedRows.row(order[row]).copyTo(rows.row(row));
    }
}

}  // namespace perf
