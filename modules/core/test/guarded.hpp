// An array placed as a region of a larger one, whose other elements must stay as they are.
#pragma once

#include <functional>

#include "arrays.hpp"

namespace opencv_test {

// Guards on each side of the last axis, and of every other one.
struct Margins {
    int left, right, vertical;
};
constexpr Margins kNoMargins{0, 0, 0};
constexpr Margins kGapless{0, 0, 2};
constexpr Margins kOddMargins{3, 2, 1};

class Guarded {
public:
    Guarded(const Mat& content, Margins margins, const std::function<void(Mat&)>& fillGuards);

    Mat onHost() const;
    UMat onDevice();

    // What the region holds now, which from then on counts as unchanged.
    Mat takeResult();
    bool isUnchanged();

private:
    void download();

    vector<Range> area_;
    Mat empty_, parent_, before_;
    UMat deviceParent_;
};

}  // namespace opencv_test
