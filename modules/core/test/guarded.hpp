// An array placed as a region of a larger one, whose other elements must stay as they are.
#pragma once

#include <functional>
#include <opencv2/ts.hpp>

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

vector<int> sizesOf(const Mat& array);
string sizesText(const Mat& array);

// Of a continuous array: all its scalars in one row.
Mat scalarsOf(const Mat& array);

void fillWithRandomBytes(RNG& rng, const Mat& array);

// With about as many zeros as not, and other bytes of any value.
Mat randomMask(RNG& rng, const vector<int>& sizes);

bool haveSameBits(const Mat& first, const Mat& second);

// The shapes of Arm Compute Library's tests, from all its releases, outermost axis first.
vector<vector<int>> smallShapes();
vector<vector<int>> largeShapes();

}  // namespace opencv_test
