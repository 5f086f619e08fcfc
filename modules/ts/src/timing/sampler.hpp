// When to stop taking samples. It reads no clock.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "results/statistics.hpp"
#include "timing/options.hpp"

namespace perf {

// What a test's body asks for.
struct Wishes {
    std::optional<int> cap;
    std::optional<double> timeLimit, expectedMedian;
    Strategy strategy = Strategy::kSimple;
    int runs = 1;  // of the statement, in one pass of the loop
    bool isCold = false;
    double idleSeconds = 0;
};

class Sampler {
public:
    enum class Ending { kLeftLoop, kConverged, kReachedCap, kOutOfTime, kTimeout };

    Sampler(const Options& options, const Wishes& wishes);

    // Whether the test or the user counts on the loop's passes, so that there can be no others.
    bool isCounted() const {
        return cap() == 1 || (wishes_.cap && cap() <= static_cast<size_t>(*wishes_.cap));
    }

    // The time of that many calls together.
    void add(double seconds, double calls = 1);

    // `elapsed` is the wall time since the first sample began.
    bool wantsMore(double elapsed);

    // Each is the time of one call.
    const std::vector<double>& samples() const { return samples_; }
    Ending ending() const { return ending_; }
    bool isConverged() const {
        return ending_ == Ending::kConverged || ending_ == Ending::kOutOfTime;
    }

    // As OpenCV reports them: without those that the strategy takes for outliers.
    Statistics statisticsOf(std::vector<double> samples) const;

    // Why the samples are fewer or noisier than was asked for, if so.
    std::string shortfall() const;
    // Why the base strategy finds them unusable, if so.
    std::string complaint() const;

private:
    Ending endingAt(double elapsed) const;
    bool isBase() const;
    size_t minimum() const;
    size_t cap() const;
    bool isSteady() const;

    const Options& options_;
    Wishes wishes_;
    std::unique_ptr<StoppingCriterion> criterion_;
    std::vector<double> samples_;
    double spent_ = 0;
    Ending ending_ = Ending::kLeftLoop;
};

}  // namespace perf
