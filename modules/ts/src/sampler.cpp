#include "sampler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace perf {
namespace {

constexpr int kDefaultMinSamples = 10, kDefaultMinSamplesInTurn = 3, kDefaultCap = 100;
constexpr double kSteadySpread = 0.03;

struct Moments {
    double mean = 0, stddev = 0;

    explicit Moments(const std::vector<double>& values) {
        if (values.empty()) return;
        const auto count = static_cast<double>(values.size());
        mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        for (const double value : values) stddev += (value - mean) * (value - mean);
        stddev = count > 1 ? std::sqrt(stddev / (count - 1)) : 0;
    }
};

Moments logMoments(const std::vector<double>& samples) {
    std::vector<double> logs;
    for (const double sample : samples) {
        if (sample > 0) logs.push_back(std::log(sample));
    }
    return Moments(logs);
}

// Of sorted samples.
Statistics summarize(const std::vector<double>& samples) {
    if (samples.empty()) return {};
    const size_t count = samples.size();
    const Moments plain(samples);
    const Moments logs = logMoments(samples);
    return {count,
            0,
            samples.front(),
            (samples[(count - 1) / 2] + samples[count / 2]) / 2,
            plain.mean,
            plain.stddev,
            samples.back() > 0 ? std::exp(logs.mean) : 0,
            logs.stddev};
}

}  // namespace

void Sampler::limitSamples(int cap) {
    declaredCap_ = std::max(cap, 1);
    discard();
}

void Sampler::limitTime(double seconds) {
    timeLimit_ = seconds;
    discard();
}

void Sampler::discard() {
    samples_.clear();
    spent_ = 0;
}

void Sampler::add(double seconds, int runs) {
    samples_.push_back(seconds / runs);
    spent_ += seconds;
}

bool Sampler::isBase() const {
    const bool overridden = options_.strategy != PERF_STRATEGY_DEFAULT;
    return !options_.compares() &&
           (overridden ? options_.strategy : preferred_) == PERF_STRATEGY_BASE;
}

size_t Sampler::minimum() const {
    const int usual = options_.compares() ? kDefaultMinSamplesInTurn : kDefaultMinSamples;
    return std::max(options_.minSamples.value_or(usual), 1);
}

// A minimum that the user gave outranks every cap but the user's own.
size_t Sampler::cap() const {
    constexpr int kNone = std::numeric_limits<int>::max();
    int most = options_.forceSamples || options_.compares() ? kNone : kDefaultCap;
    most = std::max(std::min(most, declaredCap_.value_or(kNone)), options_.minSamples.value_or(1));
    return options_.forceSamples > 0 ? std::min(most, *options_.forceSamples) : most;
}

bool Sampler::isSteady() const {
    const Statistics kept = statistics();
    const bool asExpected =
        !expectedMedian_ || samples_.size() >= kDefaultCap ||
        std::abs(kept.median - *expectedMedian_) <= kSteadySpread * *expectedMedian_;
    return kept.mean > 0 && kept.stddev <= kSteadySpread * kept.mean && asExpected;
}

bool Sampler::wantsMore(double elapsed) {
    if (samples_.empty()) return true;
    if (samples_.size() >= cap()) {
        ending_ = kReachedCap;
        return false;
    }
    ending_ = isBase() || options_.compares() ? kOutOfTime : kConverged;
    if (isBase()) return spent_ < timeLimit_;
    if (samples_.size() < minimum()) return true;
    return options_.compares() ? elapsed < options_.roundSeconds : !isSteady();
}

Statistics Sampler::statistics() const {
    std::vector<double> kept = samples_;
    std::sort(kept.begin(), kept.end());
    if (isBase()) {
        const Moments logs = logMoments(kept);
        const auto isOutlier = [&](double sample) {
            return logs.stddev > 1e-12 && std::abs(std::log(sample) - logs.mean) > 3 * logs.stddev;
        };
        kept.erase(std::remove_if(kept.begin(), kept.end(), isOutlier), kept.end());
    } else if (!kept.empty()) {
        const auto slowest = static_cast<size_t>(static_cast<double>(kept.size()) *
                                                 options_.maxOutlierPercent / 100);
        kept.resize(std::max<size_t>(kept.size() - slowest, 1));
    }
    Statistics result = summarize(kept);
    result.samples = samples_.size();
    result.outliers = samples_.size() - kept.size();
    return result;
}

std::string Sampler::shortfall() const {
    if (!options_.minSamples || samples_.size() >= minimum()) return {};
    const char* reason = ending_ == kReachedCap              ? "--perf_force_samples is lower"
                         : ending_ == kOutOfTime && isBase() ? "the time limit came first"
                                                             : "the test left its loop";
    return cv::format("took %zu samples, not the %zu of --perf_min_samples: %s", samples_.size(),
                      minimum(), reason);
}

std::string Sampler::complaint() const {
    if (!isBase()) return {};
    const Statistics kept = statistics();
    const double allowed =
        std::ceil(static_cast<double>(kept.samples) * options_.maxOutlierPercent / 100);
    if (kept.samples < std::min(minimum(), cap())) return "too few samples fit in the time limit";
    if (2 * std::sinh(kept.gstddev * options_.maxDeviation) >= 1)
        return "the samples vary too much";
    if (static_cast<double>(kept.outliers) > std::max(1.0, allowed))
        return "too many samples are outliers";
    return {};
}

}  // namespace perf
