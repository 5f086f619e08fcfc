// Small helpers for arrays of any shape.
#pragma once

#include <opencv2/ts.hpp>

namespace opencv_test {

constexpr Margins kNoMargins{0, 0, 0};
constexpr Margins kGapless{0, 0, 2};
constexpr Margins kOddMargins{3, 2, 1};

string sizesText(const Mat& array);

// Of a continuous array: all its scalars in one row.
Mat scalarsOf(const Mat& array);

void fillWithRandomBytes(RNG& rng, const Mat& array);

// With about as many zeros as not, and other bytes of any value.
Mat randomMask(RNG& rng, const vector<int>& sizes);

// The shapes of Arm Compute Library's tests, from all its releases, outermost axis first.
vector<vector<int>> smallShapes();
vector<vector<int>> largeShapes();

}  // namespace opencv_test
