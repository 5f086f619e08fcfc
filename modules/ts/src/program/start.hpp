// The steps that every test program takes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/flags.hpp"

namespace cvtest {

struct Launch {
    std::string dataFolder, defaultDataRoot;
    std::function<std::vector<Flag>()> flags;  // beside the common ones and GoogleTest's
    std::function<int()> run;                  // once they are read
};

// Reports any error that reaches it, and then returns 1.
int launch(const Launch& steps, int argc, char** argv);

bool onlyListsTests();

// Applies --gtest_param_filter. To select no test is a failure.
int runSelectedTests();

}  // namespace cvtest
