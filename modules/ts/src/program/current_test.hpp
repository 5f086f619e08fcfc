// The test that is running.
#pragma once

#include <gtest/gtest.h>

#include <string>

namespace cvtest {

inline const testing::TestInfo& currentTest() {
    return *testing::UnitTest::GetInstance()->current_test_info();
}

// As printed; empty if it has none.
inline std::string currentParameter() {
    return currentTest().value_param() ? currentTest().value_param() : "";
}

}  // namespace cvtest
