#include <cfloat>
#include <cmath>
#include <deque>
#include <numeric>
#include <stdexcept>

#include "common/text.hpp"
#include "timing/criteria.hpp"

namespace perf {
namespace {

using cvtest::shortNumber;

double notNegative(const CriterionParams& params, const std::string& name) {
    if (params.real(name) < 0) throw std::invalid_argument("--" + name + " must not be negative");
    return params.real(name);
}

// The latest values of a series.
class Window {
public:
    explicit Window(size_t capacity) : capacity_(capacity) {}

    void add(double value) {
        if (values_.size() == capacity_) values_.pop_front();
        values_.push_back(value);
    }
    const std::deque<double>& values() const { return values_; }
    double size() const { return static_cast<double>(values_.size()); }
    double mean() const { return std::accumulate(values_.begin(), values_.end(), 0.0) / size(); }
    double variance() const {
        const double centre = mean();
        double squares = 0;
        for (const double value : values_) squares += (value - centre) * (value - centre);
        return squares / size();
    }

private:
    size_t capacity_;
    std::deque<double> values_;
};

class SampleCount : public StoppingCriterion {
public:
    static CriterionParams defaults() {
        return CriterionParams().setInteger("target-samples", 100);
    }

    explicit SampleCount(const CriterionParams& params) : left_(params.integer("target-samples")) {
        if (left_ <= 0) throw std::invalid_argument("--target-samples must be greater than 0");
    }

    void add(double /*seconds*/) override { --left_; }
    bool isFinished() const override { return left_ <= 0; }
    std::string shortfall() const override {
        return std::to_string(left_) + " more are needed for --target-samples";
    }

private:
    int64_t left_;
};

// Until the noise is low, or has stopped changing.
class RelativeDeviation : public StoppingCriterion {
public:
    static CriterionParams defaults() {
        return CriterionParams().setReal("max-noise", 0.5).setReal("min-time", 0.5);
    }

    explicit RelativeDeviation(const CriterionParams& params)
        : maxNoise_(notNegative(params, "max-noise") / 100),
          minTime_(notNegative(params, "min-time")) {}

    void add(double seconds) override {
        total_ += seconds;
        const double step = seconds - mean_;
        mean_ += step / static_cast<double>(++count_);
        squares_ += step * (seconds - mean_);
        if (count_ < kFewestForNoise) return;
        const double noise = std::sqrt(squares_ / static_cast<double>(count_ - 1)) / mean_;
        const bool isValid = mean_ > 0 && std::isfinite(noise);
        invalid_ = isValid ? 0 : invalid_ + 1;
        if (isValid) noises_.add(noise);
    }

    bool isFinished() const override {
        if (invalid_ >= kMostInvalid) return true;
        if (total_ <= minTime_ || noises_.values().empty() || invalid_ > 0) return false;
        if (noises_.values().back() < maxNoise_) return true;
        return noises_.size() > kFewestToSettle && count_ % kSettleCheckStep == 0 &&
               std::sqrt(noises_.variance()) < kSettledSpread * noises_.mean();
    }

    std::string shortfall() const override {
        if (total_ <= minTime_)
            return "they add up to " + cvtest::durationText(total_) + ", less than --min-time";
        if (noises_.values().empty()) return "they are too few to show their noise";
        return "their noise is " + shortNumber(100 * noises_.values().back()) +
               "%, above --max-noise";
    }

private:
    static constexpr int kFewestForNoise = 5, kMostInvalid = 64, kFewestToSettle = 64,
                         kSettleCheckStep = 16, kNoisesKept = 512;
    static constexpr double kSettledSpread = 0.05;

    double maxNoise_, minTime_;
    int64_t count_ = 0, invalid_ = 0;
    double total_ = 0, mean_ = 0, squares_ = 0;
    Window noises_{kNoisesKept};
};

// Until new samples stop adding to the entropy of their distribution.
class Entropy : public StoppingCriterion {
public:
    static CriterionParams defaults() {
        return CriterionParams()
            .setReal("max-angle", 0.048)
            .setReal("min-r2", 0.36)
            .setReal("bin-width", 0.5);
    }

    explicit Entropy(const CriterionParams& params)
        : maxAngle_(params.real("max-angle")),
          minFit_(notNegative(params, "min-r2")),
          logBinWidth_(std::log1p(notNegative(params, "bin-width") / 100)) {
        if (minFit_ > 1) throw std::invalid_argument("--min-r2 must not be above 1");
    }

    void add(double seconds) override {
        // On a fine clock no time repeats, and the entropy would depend on their number alone.
        const double bin =
            logBinWidth_ > 0 ? std::floor(std::log(seconds) / logBinWidth_) : seconds;
        const auto weighted = [](double n) { return n > 0 ? n * std::log2(n) : 0; };
        double& frequency = frequencies_[bin];
        weightedLogs_ += weighted(frequency + 1) - weighted(frequency);
        ++frequency;
        const auto count = static_cast<double>(++count_);
        entropies_.add(std::log2(count) - weightedLogs_ / count);
    }

    bool isFinished() const override {
        if (count_ < 2 || count_ % 2 != 0) return false;
        const double size = entropies_.size(), mean = entropies_.mean();
        double covariance = 0, x = -(size - 1) / 2;
        for (const double entropy : entropies_.values())
            covariance += x++ * (entropy - mean) / size;
        const double slope = covariance / ((size * size - 1) / 12),
                     variance = entropies_.variance();
        const double fit = variance < DBL_EPSILON ? 1 : slope * covariance / variance;
        return std::atan(slope) * 90 / std::acos(0.0) <= maxAngle_ && fit >= minFit_;
    }

    std::string shortfall() const override { return "their entropy has not levelled off"; }

private:
    static constexpr int kEntropiesKept = 299;

    double maxAngle_, minFit_, logBinWidth_;
    std::map<double, double> frequencies_;
    double weightedLogs_ = 0;  // the sum of f log2 f
    int64_t count_ = 0;
    Window entropies_{kEntropiesKept};
};

template <class Criterion>
CriterionKind kindOf() {
    return {Criterion::defaults(),
            [](const CriterionParams& params) { return std::make_unique<Criterion>(params); }};
}

}  // namespace

std::map<std::string, CriterionKind> builtInCriteria() {
    return {{"sample-count", kindOf<SampleCount>()},
            {"stdrel", kindOf<RelativeDeviation>()},
            {"entropy", kindOf<Entropy>()}};
}

}  // namespace perf
