#include "draws.hpp"

#include <cfloat>
#include <random>

namespace opencv_test::sweep {

Draws::Draws(uint64 seed, int number, int shrinkage)
    : rng_(std::mt19937_64(seed << 32 | number)()), shrinkage_(shrinkage) {
    layout_ = oneIn(2) ? Layout::Gapless : among({Layout::OddSteps, Layout::PowerOfTwoSteps});
    data_ = oneIn(2) ? Data::Random : among({Data::Sorted, Data::Constant, Data::Subnormal});
}

int Draws::length(int most) {
    const double exponent = rng_.uniform(0.0, std::log2(most + 1.0));
    return static_cast<int>(std::exp2(oneIn(4) ? std::floor(exponent) : exponent));
}

Size Draws::imageSize() {
    // Independent sides alone would seldom give a camera's frame.
    constexpr int kLongestSide = 6000;
    const int width = length(kLongestSide);
    const int height = oneIn(2) ? length(kLongestSide) : cvCeil(width * rng_.uniform(0.5, 1.0));
    return width > height ? Size(shrunk(width), height) : Size(width, shrunk(height));
}

string Draws::describe() const {
    constexpr const char* kLayouts[] = {"", ", odd steps", ", 2^n steps"};
    constexpr const char* kData[] = {"", ", sorted", ", constant", ", subnormal"};
    return string(maskKind_) + kLayouts[static_cast<int>(layout_)] + kData[static_cast<int>(data_)];
}

Mat Draws::content(Size size, int type, double low, double high) {
    const int depth = CV_MAT_DEPTH(type);
    Mat_<double> values(size.height, size.width * CV_MAT_CN(type));
    if (data_ == Data::Subnormal && (depth == CV_32F || depth == CV_64F)) {
        theRNG().fill(values, RNG::UNIFORM, 0, 1);
        values *= depth == CV_32F ? FLT_MIN : DBL_MIN;
    } else if (data_ == Data::Sorted) {
        const double step = (high - low) / static_cast<double>(values.total());
        for (int i = 0; i < static_cast<int>(values.total()); ++i) values(i) = low + i * step;
    } else if (data_ == Data::Constant) {
        values = (low + 3 * high) / 4;
    } else {
        theRNG().fill(values, RNG::UNIFORM, low, high);
    }
    Mat result;
    values.convertTo(result, depth);
    return result.reshape(CV_MAT_CN(type));
}

Mat Draws::maskContent(Size size) {
    if (!oneIn(3)) return {};
    if (oneIn(2)) {
        maskKind_ = ", mask of blobs";
        return blobMask(size);
    }
    const bool isSparse = oneIn(2);
    maskKind_ = isSparse ? ", sparse mask" : ", mask of noise";
    Mat noise(size, CV_8U);
    theRNG().fill(noise, RNG::UNIFORM, 0, isSparse ? 100 : 2);
    noise.at<uchar>(0) = 0;  // OpenCV's answers differ where nothing is selected
    return noise == 0;
}

Point Draws::placeRows(int width) {
    if (layout_ == Layout::Gapless) return {width, 0};
    int step = (width + rng_.uniform(1, 40)) | 1;
    if (layout_ == Layout::PowerOfTwoSteps) step = 2 << cvFloor(std::log2(width));
    return {step, rng_.uniform(0, step - width + 1)};
}

}  // namespace opencv_test::sweep
