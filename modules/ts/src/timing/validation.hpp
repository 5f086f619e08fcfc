// Medians kept from one run for the next: lines of "milliseconds;Suite--Name/index".
#pragma once

#include <optional>
#include <string>

namespace perf {

// These two throw std::runtime_error, naming the file. An empty name does nothing.
void readValidation(const std::string& name);
void writeValidation(const std::string& name);

// For the current test, in seconds.
std::optional<double> earlierMedian();
void keepMedian(double seconds);

}  // namespace perf
