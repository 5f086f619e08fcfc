#include <opencv2/ts.hpp>

namespace opencv_test {
namespace {

using perf::TestBase;

constexpr uint64 kSeed = 809564;

TEST(Warmup, DrawsThePublishedNumbers) {
    Mat_<short> integers(2, 2);
    theRNG().state = kSeed;
    TestBase::warmup(integers, TestBase::WARMUP_RNG);
    EXPECT_EQ(vector<uchar>(integers.data, integers.data + 4), (vector<uchar>{152, 27, 17, 36}));

    vector<Vec2f> floats(3);
    theRNG().state = kSeed;
    TestBase::warmup(floats, TestBase::WARMUP_RNG);
    EXPECT_FLOAT_EQ(floats[0][0], 1153.85669F);
    EXPECT_FLOAT_EQ(floats[0][1], 537.223572F);
}

TEST(Warmup, WritingZeroesAMatAndDrawsNothing) {
    vector<Mat> mats{Mat::ones(3, 3, CV_32F), Mat::ones(2, 2, CV_8U)};
    theRNG().state = kSeed;
    TestBase::warmup(mats, TestBase::WARMUP_READ);
    EXPECT_EQ(countNonZero(mats[0]), 9);
    TestBase::warmup(mats, TestBase::WARMUP_WRITE);
    EXPECT_EQ(countNonZero(mats[0]) + countNonZero(mats[1]), 0);
    EXPECT_EQ(theRNG().state, kSeed);
}

TEST(Warmup, WritingFillsAUMatRandomly) {
    UMat umat(8, 8, CV_32F);
    theRNG().state = kSeed;
    TestBase::warmup(umat, TestBase::WARMUP_WRITE);
    Mat expected(8, 8, CV_32F);
    theRNG().state = kSeed;
    randu(expected, -1, 1);
    EXPECT_EQ(norm(umat.getMat(ACCESS_READ), expected), 0);
}

}  // namespace
}  // namespace opencv_test
