#include "arrays.hpp"

namespace opencv_test {

string sizesText(const Mat& array) { return testing::PrintToString(sizesOf(array)); }

Mat scalarsOf(const Mat& array) {
    CV_Assert(array.isContinuous());
    return {1, static_cast<int>(array.total()) * array.channels(), array.depth(), array.data};
}

void fillWithRandomBytes(RNG& rng, const Mat& array) {
    const Mat scalars = scalarsOf(array);
    rng.fill(Mat(1, static_cast<int>(scalars.cols * scalars.elemSize()), CV_8U, scalars.data),
             RNG::UNIFORM, 0, 256);
}

Mat randomMask(RNG& rng, const vector<int>& sizes) {
    Mat mask(sizes, CV_8U);
    for (uchar& byte : Mat_<uchar>(scalarsOf(mask)))
        byte = saturate_cast<uchar>(rng.uniform(-255, 256));
    return mask;
}

vector<vector<int>> smallShapes() {
    return {{7, 7},      {9, 9},          {17, 17},     {13, 27},       {64, 128},   {480, 640},
            {2, 13, 27}, {3, 1, 64, 128}, {4, 3, 9, 9}, {4, 2, 13, 27}, {5, 3, 9, 9}};
}

vector<vector<int>> largeShapes() {
    return {{1080, 1920}, {1083, 1921},      {652, 1245},      {3120, 4160},
            {3117, 4159}, {3, 1, 652, 1245}, {3, 2, 485, 641}, {4, 1, 595, 799}};
}

}  // namespace opencv_test
