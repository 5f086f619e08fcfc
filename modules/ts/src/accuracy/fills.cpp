#include <algorithm>
#include <cstdlib>
#include <opencv2/ts/fills.hpp>

namespace cvtest {
namespace {

// Truncated, as the published records of tests that use it require.
void fade(cv::Mat line, const cv::Scalar& colour, double kept) {
    for (int y = 0; y < line.rows; ++y) {
        auto* const values = line.ptr(y);
        for (int i = 0; i < line.cols * line.channels(); ++i) {
            values[i] =
                static_cast<uchar>(values[i] * kept + colour[i % line.channels()] * (1 - kept));
        }
    }
}

}  // namespace

cv::Mat randomMat(cv::RNG& rng, cv::Size size, int type, double low, double high, bool asRegion) {
    const auto margin = [&] { return asRegion ? rng.uniform(1, 5) : 0; };
    const cv::Point corner{margin(), margin()};
    cv::Mat parent(size + cv::Size(corner) + cv::Size{margin(), margin()}, type);
    if (parent.empty()) return parent;
    rng.fill(parent.reshape(1), cv::RNG::UNIFORM, low, high);
    return parent(cv::Rect(corner, size));
}

void fillGradient(cv::Mat& image, int step) {
    CV_Assert(image.depth() == CV_8U && image.channels() <= 4 && step > 0 && step <= 255);
    const int rise = 255 / step;
    const auto wave = [&](int at) { return step * (rise - std::abs(at % (2 * rise) - rise)); };
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            const int pixel[] = {wave(y), wave(x), 200 * y / image.rows, 255};
            std::transform(pixel, pixel + image.channels(), image.ptr(y, x),
                           [](int value) { return static_cast<uchar>(value); });
        }
    }
}

void smoothBorder(cv::Mat& image, const cv::Scalar& colour, int percent) {
    CV_Assert(image.depth() == CV_8U && image.channels() <= 4 && percent > 0);
    const int reach = 100 / percent;
    const auto keptAt = [&](int distance) { return distance * percent / 100.0; };
    for (int y = 0; y < std::min(reach, (image.rows + 1) / 2); ++y) {
        for (const int row : {y, image.rows - 1 - y}) fade(image.row(row), colour, keptAt(y));
    }
    for (int x = 0; x < std::min(reach, (image.cols + 1) / 2); ++x) {
        for (const int col : {x, image.cols - 1 - x}) fade(image.col(col), colour, keptAt(x));
    }
}

}  // namespace cvtest
