#include "common/arrays.hpp"

#include <algorithm>
#include <cmath>

#include "common/text.hpp"

namespace cvtest {

cv::Mat asDoubles(const cv::Mat& mat) {
    cv::Mat values;
    mat.convertTo(values, CV_64F);
    if (values.dims <= 2 || values.empty()) return values;
    const int sizes[] = {values.size[0], static_cast<int>(values.total() / values.size[0])};
    return values.reshape(0, 2, sizes);
}

double largestFiniteMagnitude(const Scalars& values) {
    double largest = 0;
    for (const double value : values) {
        if (std::isfinite(value)) largest = std::max(largest, std::abs(value));
    }
    return largest;
}

std::vector<int> sizesOf(const cv::Mat& mat) {
    if (mat.dims <= 2) return {mat.rows, mat.cols};
    return {mat.size.p, mat.size.p + mat.dims};
}

std::string positionText(const cv::Mat& mat, size_t index) {
    const std::vector<int> sizes = sizesOf(mat);
    const std::string channel =
        mat.channels() > 1 ? ", channel " + std::to_string(index % mat.channels()) : "";
    index /= mat.channels();
    std::vector<std::string> indices(sizes.size());
    for (size_t axis = sizes.size(); axis-- > 0; index /= sizes[axis])
        indices[axis] = std::to_string(index % sizes[axis]);
    if (sizes.size() > 2) return "[" + joined(indices, ", ") + "]" + channel;
    return "x = " + indices[1] + ", y = " + indices[0] + channel;
}

}  // namespace cvtest
