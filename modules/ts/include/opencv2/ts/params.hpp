// Test parameters that print readably, since their text names the tests and their records.
#ifndef OPENCV_TS_PARAMS_HPP
#define OPENCV_TS_PARAMS_HPP

#include <gtest/gtest.h>

#include <opencv2/core.hpp>
#include <opencv2/core/ocl.hpp>
#include <ostream>
#include <string>
#include <tuple>
#include <vector>

namespace cv {
void PrintTo(const Size& size, std::ostream* stream);
}  // namespace cv

namespace perf {

// Prints as "32FC1".
class MatType {
public:
    MatType(int type = 0) : type_(type) {}
    operator int() const { return type_; }

private:
    int type_;
};
void PrintTo(const MatType& type, std::ostream* stream);

// `names` is the source text of the list of `values`.
std::string enumName(int value, const std::vector<int>& values, const char* names);
std::string flagsName(int value, const std::vector<int>& values, const char* names);

}  // namespace perf

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists
#define CV_TS_NAMED_VALUES(Name, nameOf, names, ...)                                   \
    namespace {                                                                        \
    using namespace cv;                                                                \
    using namespace cv::cuda;                                                          \
    using namespace cv::ocl;                                                           \
    class Name {                                                                       \
    public:                                                                            \
        Name(int value = 0) : value_(value) {}                                         \
        operator int() const { return value_; }                                        \
        static auto all() {                                                            \
            const std::vector<int> values{__VA_ARGS__};                                \
            return testing::ValuesIn(std::vector<Name>(values.begin(), values.end())); \
        }                                                                              \
        friend void PrintTo(const Name& named, std::ostream* stream) {                 \
            *stream << ::perf::nameOf(named.value_, {__VA_ARGS__}, names);             \
        }                                                                              \
                                                                                       \
    private:                                                                           \
        int value_;                                                                    \
    };                                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)

// An int that prints as the source text of the entry that it equals. Name::all() generates them.
#define CV_ENUM(Name, ...) CV_TS_NAMED_VALUES(Name, enumName, #__VA_ARGS__, __VA_ARGS__)

// An int that prints as the entries whose bits it has, joined by '|'.
#define CV_FLAGS(Name, ...) CV_TS_NAMED_VALUES(Name, flagsName, #__VA_ARGS__, __VA_ARGS__)

namespace perf {

CV_ENUM(MatDepth, CV_8U, CV_8S, CV_16U, CV_16S, CV_32S, CV_32F, CV_64F, CV_16F)

const cv::Size szQVGA(320, 240), szVGA(640, 480), szSVGA(800, 600), szXGA(1024, 768),
    szSXGA(1280, 1024), szWQHD(2560, 1440), sznHD(640, 360), szqHD(960, 540), sz240p(320, 240),
    sz720p(1280, 720), sz1080p(1920, 1080), sz1440p(2560, 1440), sz2160p(3840, 2160),
    sz4320p(7680, 4320), sz3MP(2048, 1536), sz5MP(2592, 1944), sz2K(2048, 2048), szODD(127, 61),
    szSmall24(24, 24), szSmall32(32, 32), szSmall64(64, 64), szSmall128(128, 128);

}  // namespace perf

#define TYPICAL_MAT_SIZES ::perf::szVGA, ::perf::sz720p, ::perf::sz1080p, ::perf::szODD
#define TYPICAL_MAT_TYPES CV_8UC1, CV_8UC4, CV_32FC1
#define CV_TS_TYPICAL_OF(...) \
    ::testing::Combine(::testing::Values(TYPICAL_MAT_SIZES), ::testing::Values(__VA_ARGS__))
#define TYPICAL_MATS CV_TS_TYPICAL_OF(TYPICAL_MAT_TYPES)
#define TYPICAL_MATS_C1 CV_TS_TYPICAL_OF(CV_8UC1, CV_32FC1)
#define TYPICAL_MATS_C4 CV_TS_TYPICAL_OF(CV_8UC4)

#define CV_TS_VGA_SIZES ::perf::szQVGA, ::perf::szVGA, ::perf::szSVGA
#define CV_TS_GA_SIZES CV_TS_VGA_SIZES, ::perf::szXGA, ::perf::szSXGA
#define CV_TS_HD_SIZES ::perf::sznHD, ::perf::szqHD, ::perf::sz720p, ::perf::sz1080p
#define SZ_ALL_VGA ::testing::Values(CV_TS_VGA_SIZES)
#define SZ_ALL_GA ::testing::Values(CV_TS_GA_SIZES)
#define SZ_ALL_HD ::testing::Values(CV_TS_HD_SIZES)
#define SZ_ALL ::testing::Values(CV_TS_GA_SIZES, CV_TS_HD_SIZES)
#define SZ_ALL_SMALL \
    ::testing::Values(::perf::szSmall24, ::perf::szSmall32, ::perf::szSmall64, ::perf::szSmall128)
#define SZ_TYPICAL ::testing::Values(::perf::szVGA, ::perf::szqHD, ::perf::sz720p, ::perf::szODD)

#endif
