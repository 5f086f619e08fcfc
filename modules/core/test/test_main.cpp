#include <opencv2/ts.hpp>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (!testing::GTEST_FLAG(list_tests) && !cvtest::selectDevices()) return 1;
    return RUN_ALL_TESTS();
}
