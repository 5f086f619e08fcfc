// A checked benchmark of two ways to find the pixels that changed between frames.
#include <opencv2/ts.hpp>

namespace opencv_test {
using namespace perf;

void changedByLoop(const Mat& a, const Mat& b, int threshold, Mat& changed) {
    for (int y = 0; y < a.rows; ++y) {
        for (int x = 0; x < a.cols; ++x)
            changed.at<uchar>(y, x) =
                std::abs(a.at<uchar>(y, x) - b.at<uchar>(y, x)) > threshold ? 255 : 0;
    }
}

void changedByOpenCv(const Mat& a, const Mat& b, int threshold, Mat& changed) {
    absdiff(a, b, changed);
    compare(changed, threshold, changed, CMP_GT);
}

using Frames = TestBaseWithParam<Size>;

PERF_TEST_P(Frames, Changed, Values(szVGA, sz1080p)) {
    Mat a(GetParam(), CV_8U), b(GetParam(), CV_8U), changed(GetParam(), CV_8U);
    declare.in(a, b, WARMUP_RNG).out(changed);
    const auto findChanged = getSelectedImpl() == "loop" ? changedByLoop : changedByOpenCv;

    TEST_CYCLE() findChanged(a, b, 25, changed);

    SANITY_CHECK(changed);
}

const char* const kImpls[] = {"opencv", "loop"};

}  // namespace opencv_test

CV_PERF_TEST_MAIN_WITH_IMPLS(motion, opencv_test::kImpls)
