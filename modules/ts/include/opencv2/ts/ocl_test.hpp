// Accuracy tests of UMat code. With no device they are reported as skipped.
#ifndef OPENCV_TS_OCL_TEST_HPP
#define OPENCV_TS_OCL_TEST_HPP

#include <opencv2/core/ocl.hpp>
#include <opencv2/ts.hpp>

// OpenCV 4's tests use the C interface's constants.
#if !defined(CV_TS_CORE_ONLY) && __has_include(<opencv2/imgproc/types_c.h>)
#include <opencv2/imgproc/types_c.h>
#endif

// NOLINTBEGIN(modernize-concat-nested-namespaces): this header is C++14
namespace cvtest {
namespace ocl {

using namespace cv;
using namespace testing;

extern int test_loop_times;  // --test_loop_times: how many draws a randomised test should try

constexpr int MAX_VALUE = 357;

// Draws from a generator that starts at --test_seed. Sizes are spread evenly over their logarithms.
struct TestUtils {
    struct Border {
        int top, bot, lef, rig;
    };

    int randomInt(int low, int high) { return rng.uniform(low, high); }
    double randomDouble(double low, double high) { return rng.uniform(low, high); }
    double randomDoubleLog(double low, double high);
    Size randomSize(int low, int high) { return randomSize(low, high, low, high); }
    Size randomSize(int lowWidth, int highWidth, int lowHeight, int highHeight);
    Scalar randomScalar(double low, double high);
    Mat randomMat(Size size, int type, double low, double high, bool asRegion = false);
    Border randomBorder(int low = 0, int high = MAX_VALUE);
    void randomSubMat(Mat& whole, Mat& region, Size size, const Border& border, int type,
                      double low, double high);

    RNG rng{param_seed};
};

template <class Parameter>
struct TSTestWithParam : TestUtils, testing::TestWithParam<Parameter> {};

inline UMat ToUMat(const Mat& mat) {
    UMat copy;
    mat.copyTo(copy);
    return copy;
}

inline std::vector<UMat> ToUMat(const std::vector<Mat>& mats) {
    std::vector<UMat> copies(mats.size());
    for (size_t i = 0; i < mats.size(); ++i) mats[i].copyTo(copies[i]);
    return copies;
}

// Copies `whole`, and gives the same region of the copy.
void uploadRegion(const Mat& whole, const Mat& region, UMat& deviceWhole, UMat& deviceRegion);

// Outside the region, the two have the same bits.
testing::AssertionResult haveSameGuards(const Mat& whole, const Mat& region,
                                        const UMat& deviceWhole);

}  // namespace ocl
}  // namespace cvtest

namespace opencv_test {
namespace ocl {
using namespace cvtest::ocl;
}  // namespace ocl
}  // namespace opencv_test
// NOLINTEND(modernize-concat-nested-namespaces)

#define OCL_TEST(Suite, name) CV_TS_TEST(addPlain, kOpenCl, OCL_##Suite, name, ::testing::Test)
#define OCL_TEST_F(Fixture, name) CV_TS_TEST(addPlain, kOpenCl, OCL_##Fixture, name, Fixture)
#define OCL_TEST_P(Fixture, name) CV_TS_TEST(addParameterized, kOpenCl, Fixture, name, Fixture)
#define OCL_INSTANTIATE_TEST_CASE_P(prefix, Fixture, generator) \
    INSTANTIATE_TEST_SUITE_P(OCL_##prefix, Fixture, generator)

#undef PARAM_TEST_CASE
#define PARAM_TEST_CASE(Name, ...) \
    struct Name : ::cvtest::ocl::TSTestWithParam<std::tuple<__VA_ARGS__>>

// Each switches OpenCL, for the statement and the rest of the test. The statement may declare.
#define OCL_OFF(...)                \
    ::cv::ocl::setUseOpenCL(false); \
    __VA_ARGS__;
#define OCL_ON(...)                \
    ::cv::ocl::setUseOpenCL(true); \
    ::cvtest::requireOpenCl();     \
    __VA_ARGS__;

#define OCL_ALL_DEPTHS ::testing::Values(CV_8U, CV_8S, CV_16U, CV_16S, CV_32S, CV_32F, CV_64F)
#define OCL_ALL_CHANNELS ::testing::Values(1, 2, 3, 4)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
// For `name`: a matrix, its region name_roi, and their copies uname and uname_roi.
#define TEST_DECLARE_INPUT_PARAMETER(name) \
    ::cv::Mat name, name##_roi;            \
    ::cv::UMat u##name, u##name##_roi
#define UMAT_UPLOAD_INPUT_PARAMETER(name) \
    ::cvtest::ocl::uploadRegion(name, name##_roi, u##name, u##name##_roi)
#define TEST_DECLARE_OUTPUT_PARAMETER TEST_DECLARE_INPUT_PARAMETER
#define UMAT_UPLOAD_OUTPUT_PARAMETER UMAT_UPLOAD_INPUT_PARAMETER

#define CV_TS_EXPECT_MATS(compare, name, eps)                                  \
    do {                                                                       \
        EXPECT_TRUE(::cvtest::compare(name##_roi, u##name##_roi, eps));        \
        EXPECT_TRUE(::cvtest::ocl::haveSameGuards(name, name##_roi, u##name)); \
    } while (false)
#define OCL_EXPECT_MATS_NEAR(name, eps) CV_TS_EXPECT_MATS(isNear, name, eps)
#define OCL_EXPECT_MATS_NEAR_RELATIVE(name, eps) CV_TS_EXPECT_MATS(isNearRelative, name, eps)

// A parameter that prints as "Name(value)".
#define IMPLEMENT_PARAM_CLASS(Name, Type)                                        \
    class Name {                                                                 \
    public:                                                                      \
        Name(Type value = Type()) : value_(value) {}                             \
        operator Type() const { return value_; }                                 \
        friend void PrintTo(const Name& named, std::ostream* stream) {           \
            *stream << #Name "(" << testing::PrintToString(named.value_) << ")"; \
        }                                                                        \
                                                                                 \
    private:                                                                     \
        Type value_;                                                             \
    };
// NOLINTEND(bugprone-macro-parentheses)

namespace cvtest {  // NOLINT(modernize-concat-nested-namespaces)
namespace ocl {

IMPLEMENT_PARAM_CLASS(Channels, int)

#ifdef OPENCV_IMGPROC_HPP
CV_ENUM(Interpolation, INTER_NEAREST, INTER_LINEAR, INTER_CUBIC, INTER_AREA, INTER_LINEAR_EXACT)
CV_ENUM(ThreshOp, THRESH_BINARY, THRESH_BINARY_INV, THRESH_TRUNC, THRESH_TOZERO, THRESH_TOZERO_INV)
#endif
CV_ENUM(BorderType, BORDER_CONSTANT, BORDER_REPLICATE, BORDER_REFLECT, BORDER_WRAP,
        BORDER_REFLECT_101)

}  // namespace ocl
}  // namespace cvtest

#endif
