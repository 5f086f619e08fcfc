// Results as JSON. doc/results.md has the formats.
#pragma once

#include <string>

#include "results/results.hpp"

namespace perf {

std::string jsonOf(const Results& run);

// It throws std::runtime_error with what is wrong, and where.
Results resultsFromJson(const std::string& text);

// The same, naming the file.
Results readResults(const std::string& path);

// In the form of Google Benchmark's --benchmark_out.
std::string googleBenchmarkJsonOf(const Results& run);

}  // namespace perf
