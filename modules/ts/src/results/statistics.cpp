#include "results/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace perf {
namespace {

std::pair<double, double> meanAndDeviation(const std::vector<double>& values) {
    if (values.empty()) return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

}  // namespace

Statistics::Statistics(std::vector<double> samples) : count(samples.size()) {
    if (samples.empty()) return;
    std::sort(samples.begin(), samples.end());
    min = samples.front();
    q1 = quantile(samples, 0.25);
    median = quantile(samples, 0.5);
    q3 = quantile(samples, 0.75);
    max = samples.back();
    std::tie(mean, stddev) = meanAndDeviation(samples);
    std::vector<double> logs;
    for (const double sample : samples) {
        if (sample > 0) logs.push_back(std::log(sample));
    }
    std::tie(gmean, gstddev) = meanAndDeviation(logs);
    if (!logs.empty()) gmean = std::exp(gmean);
}

double quantile(const std::vector<double>& sorted, double fraction) {
    const double place = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(place);
    const double next = sorted[std::min(below + 1, sorted.size() - 1)];
    return sorted[below] + (place - std::floor(place)) * (next - sorted[below]);
}

double studentQuantile(double probability, double degreesOfFreedom) {
    // With t = sqrt(n) tan(a), the density of a is proportional to cos(a)^(n - 1) up to pi / 2.
    constexpr int kSteps = 4000;
    const double step = std::acos(0.0) / kSteps;
    std::vector<double> masses(kSteps);
    for (int i = 0; i < kSteps; ++i)
        masses[i] = std::pow(std::cos((i + 0.5) * step), degreesOfFreedom - 1);
    double tail = probability * std::accumulate(masses.begin(), masses.end(), 0.0);
    int last = kSteps - 1;
    for (; last > 0 && masses[last] < tail; --last) tail -= masses[last];
    return std::sqrt(degreesOfFreedom) * std::tan((last + 1 - tail / masses[last]) * step);
}

std::optional<Ratio> ratioInTurns(const Measurement& numerator, const Measurement& denominator) {
    const double value =
        Statistics(numerator.seconds()).median / Statistics(denominator.seconds()).median;
    if (!std::isnormal(value)) return std::nullopt;
    std::vector<double> ratios;
    for (size_t i = 0; i < std::min(numerator.rounds.size(), denominator.rounds.size()); ++i) {
        const double ratio = Statistics(numerator.rounds[i].seconds).median /
                             Statistics(denominator.rounds[i].seconds).median;
        if (std::isnormal(ratio)) ratios.push_back(ratio);
    }
    if (ratios.size() < 2) return Ratio{value, 0, HUGE_VAL};
    const auto count = static_cast<double>(ratios.size());
    const double reach =
        std::exp(studentQuantile(0.05, count - 1) * Statistics(ratios).gstddev / std::sqrt(count));
    return Ratio{value, value / reach, value * reach};
}

}  // namespace perf
