// Passes over a perf program's tests, each in a process of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace perf {

struct Pass {
    std::vector<std::string> arguments;  // the program first; its own outputs are turned off
    std::vector<std::string> tests{};    // their full names, if not those that the arguments select
    bool isQuiet = false;
};

// Empty if the program ended with no results, which it will have explained. It throws
// std::runtime_error if the program cannot be started, or crashes.
std::optional<Results> resultsOf(const Pass& pass);

}  // namespace perf
