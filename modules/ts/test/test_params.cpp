#include <opencv2/ts.hpp>

namespace opencv_test {
namespace {

using testing::PrintToString;

CV_ENUM(Transposes, 0, GEMM_1_T, GEMM_1_T | GEMM_2_T)
CV_FLAGS(Bits, GEMM_1_T, GEMM_2_T, GEMM_3_T)

TEST(Params, PrintAsInOpenCv) {
    EXPECT_EQ(PrintToString(make_tuple(Size(640, 480), MatType(CV_32FC2), MatDepth(CV_16S))),
              "(640x480, 32FC2, CV_16S)");
}

TEST(Params, AnEnumPrintsItsSourceTextWithoutSpaces) {
    EXPECT_EQ(PrintToString(Transposes()), "0");
    EXPECT_EQ(PrintToString(Transposes(3)), "GEMM_1_T|GEMM_2_T");
    EXPECT_EQ(PrintToString(Transposes(4)), "UNKNOWN");
}

TEST(Params, FlagsPrintEachOfTheirBits) {
    EXPECT_EQ(PrintToString(Bits(5)), "GEMM_1_T|GEMM_3_T");
    EXPECT_EQ(PrintToString(Bits(10)), "GEMM_2_T");
    EXPECT_EQ(PrintToString(Bits(0)), "UNKNOWN");
}

}  // namespace
}  // namespace opencv_test
