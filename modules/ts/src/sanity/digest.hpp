// A few numbers that depend on every value of an array, and move little when the values do.
// doc/sanity.md has the method.
#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <string>

#include "common/arrays.hpp"

namespace perf {

// How far each value may be from the recorded one.
struct Leeway {
    double allowed;
    bool isWhole;  // whether the values are integers
};

// Writes the members of the digest's map.
void writeDigest(cv::FileStorage& storage, const cvtest::Scalars& values, Leeway leeway);

// The largest finite magnitude among the recorded values.
double scaleOfDigest(const cv::FileNode& digest);

struct DigestMismatch {
    std::string problem;
    size_t first = 0, count = 0;  // the values in which it lies, if that is known
};

std::optional<DigestMismatch> checkDigest(const cv::FileNode& digest, const cvtest::Scalars& values,
                                          Leeway leeway);

}  // namespace perf
