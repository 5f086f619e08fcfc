// An array placed as a region of a larger one, whose other elements must stay as they are.
#ifndef OPENCV_TS_GUARDED_HPP
#define OPENCV_TS_GUARDED_HPP

#include <gtest/gtest.h>

#include <functional>
#include <opencv2/core.hpp>
#include <vector>

namespace cvtest {

// Guards on each side of the last axis, and of every other one.
struct Margins {
    int left, right, vertical;
};

class Guarded {
public:
    // With random margins of 1 to 16 elements, full of random bytes.
    explicit Guarded(const cv::Mat& content, cv::RNG& rng = cv::theRNG());
    Guarded(const cv::Mat& content, Margins margins,
            const std::function<void(cv::Mat&)>& fillGuards);

    // Use one of the two.
    cv::Mat onHost() const;
    cv::UMat onDevice();

    // What the region holds now, which from then on counts as unchanged.
    cv::Mat takeResult();
    // Of the guards and the region.
    testing::AssertionResult isUnchanged();

private:
    void download();

    std::vector<cv::Range> area_;
    cv::Mat empty_, parent_, before_;
    cv::UMat deviceParent_;
};

}  // namespace cvtest

#endif
