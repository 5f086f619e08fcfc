// When to stop taking samples, and what they say. It reads no clock.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "options.hpp"

namespace perf {

// Over the samples that are not outliers, in the samples' unit.
struct Statistics {
    size_t samples = 0;  // outliers included
    size_t outliers = 0;
    double min = 0, median = 0, mean = 0, stddev = 0, gmean = 0, gstddev = 0;
};

class Sampler {
public:
    enum Ending { kConverged = -1, kReachedCap = 0, kOutOfTime = 1 };  // as OpenCV's XML has them

    explicit Sampler(const Options& options) : options_(options), timeLimit_(options.timeLimit) {}

    // A test's own wishes. The first two discard the samples so far.
    void limitSamples(int cap);
    void limitTime(double seconds);
    void prefer(PERF_STRATEGY strategy) { preferred_ = strategy; }
    void expectMedian(double seconds) { expectedMedian_ = seconds; }

    // The sample is the time of one of the `runs`.
    void add(double seconds, int runs = 1);

    // `elapsed` is the wall time since the first call, which bounds a turn in a comparison.
    bool wantsMore(double elapsed);

    const std::vector<double>& samples() const { return samples_; }
    Statistics statistics() const;
    Ending ending() const { return ending_; }

    // Why there are fewer samples than the user asked for, if so.
    std::string shortfall() const;
    // Why the base strategy finds the samples unusable, if so.
    std::string complaint() const;

private:
    void discard();
    bool isBase() const;
    size_t minimum() const;
    size_t cap() const;
    bool isSteady() const;

    const Options& options_;
    double timeLimit_;
    std::optional<int> declaredCap_;
    std::optional<double> expectedMedian_;
    PERF_STRATEGY preferred_ = PERF_STRATEGY_DEFAULT;
    std::vector<double> samples_;
    double spent_ = 0;
    Ending ending_ = kConverged;
};

}  // namespace perf
