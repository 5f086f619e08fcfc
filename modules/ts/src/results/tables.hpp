// Results as tables.
#pragma once

#include <string>
#include <vector>

#include "results/statistics.hpp"

namespace perf {

// The implementations side by side, for a terminal.
std::string sideBySide(const Results& run);

// These two have a row for each test and implementation.
std::string csvOf(const Results& run);
std::string markdownOf(const Results& run);

// Such as "1.50x" and "1.41-1.60". The second is empty if there is no interval.
std::string ratioText(const Ratio& ratio);
std::string intervalText(const Ratio& ratio);

// The first column is aligned left, and the others right.
using Cells = std::vector<std::string>;
std::string aligned(const std::vector<Cells>& lines);

}  // namespace perf
