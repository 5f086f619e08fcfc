// What samples say.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "results/results.hpp"

namespace perf {

// In the samples' unit; all 0 if there are none.
struct Statistics {
    explicit Statistics(std::vector<double> samples);

    // The standard deviation as a part of the mean.
    double noise() const { return mean > 0 ? stddev / mean : 0; }

    size_t count = 0;
    double min = 0, q1 = 0, median = 0, q3 = 0, max = 0, mean = 0, stddev = 0;
    double gmean = 0, gstddev = 0;  // of the positive ones; the second is that of the logarithms
};

// Between the two nearest of the sorted values, of which there is at least one.
double quantile(const std::vector<double>& sorted, double fraction);

// The t that a Student variable exceeds in magnitude with that probability.
double studentQuantile(double probability, double degreesOfFreedom);

struct Ratio {
    double value;
    double low, high;  // 0 and infinity if there is no estimate
};

// The ratio of the medians, with a 95% interval from how it varies between their rounds, which were
// taken in turns. Empty unless both have samples.
std::optional<Ratio> ratioInTurns(const Measurement& numerator, const Measurement& denominator);

}  // namespace perf
