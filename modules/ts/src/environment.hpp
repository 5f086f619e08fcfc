// What the harness reads from its surroundings: variables, and the test that is running.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace perf {

// Empty if unset.
inline std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

inline const testing::TestInfo& currentTest() {
    return *testing::UnitTest::GetInstance()->current_test_info();
}

}  // namespace perf
