// Two programs, run in turns so that a change in the machine's pace falls on both.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace perf {

// A case gets more turns until it is clearly on one side of the threshold. It throws
// std::runtime_error if a program gives no results.
std::array<Results, 2> runInTurns(const std::array<std::string, 2>& programs,
                                  const std::vector<std::string>& flags, double threshold,
                                  int mostRounds);

}  // namespace perf
