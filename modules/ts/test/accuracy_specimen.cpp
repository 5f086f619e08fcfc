// An accuracy program with known faults, for RunAccuracySpecimen.cmake.
#include <opencv2/ts/ocl_test.hpp>

namespace opencv_test {
namespace {

TEST(Specimen, Stored) {
    const Mat result = Mat_<int>({1, 3}, {11, 22, 33});
    EXPECT_MAT_NEAR(storedResult("three numbers", [&] { return Mat(result); }), result, 0);
}

TEST(Specimen, Draws) { std::cout << "drew " << theRNG().next() << '\n'; }

TEST(Specimen, Data) {
    std::cout << findDataFile("regression.xml") << " in " << TS::ptr()->get_data_path() << '\n';
}

TEST(Specimen, OptionalData) { findDataFile("absent.png", false); }

TEST(Specimen, Large) { applyTestTag(CV_TEST_TAG_MEMORY_14GB, "mine"); }

OCL_TEST(Specimen, Device) { EXPECT_TRUE(cv::ocl::useOpenCL()); }

TEST(Specimen, Switches) { OCL_ON(EXPECT_TRUE(cv::ocl::useOpenCL())); }

class Unready : public testing::Test {
protected:
    void SetUp() override { throw SkipTestException("not ready"); }
};

TEST_F(Unready, NeverRuns) { FAIL(); }

}  // namespace
}  // namespace opencv_test

CV_TEST_MAIN("folder")
