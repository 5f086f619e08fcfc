#include "timing/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/text.hpp"

namespace perf {
namespace {

constexpr int kDefaultMinSamples = 10, kDefaultMinSamplesInTurn = 3, kDefaultCap = 100;
constexpr int kNoCap = std::numeric_limits<int>::max();
constexpr double kSteadySpread = 0.03, kDefaultTimeout = 15;

}  // namespace

Sampler::Sampler(const Options& options, const Wishes& wishes)
    : options_(options), wishes_(wishes) {
    if (options.criterion) criterion_ = options.criterion->create(options.criterion->params);
}

void Sampler::add(double seconds, double calls) {
    samples_.push_back(seconds / calls);
    spent_ += seconds;
    // As in OpenCV's strategies, its time limits count the whole of a batch.
    if (criterion_) criterion_->add(seconds);
}

bool Sampler::isBase() const {
    return !criterion_ && !options_.compares() &&
           options_.strategy.value_or(wishes_.strategy) == Strategy::kBase;
}

size_t Sampler::minimum() const {
    const int usual =
        options_.compares() && !criterion_ ? kDefaultMinSamplesInTurn : kDefaultMinSamples;
    return std::max(options_.minSamples.value_or(usual), 1);
}

// A minimum or a criterion that the user gave outranks every cap but the user's own.
size_t Sampler::cap() const {
    int most = options_.forceSamples || options_.compares() ? kNoCap : kDefaultCap;
    most = std::max(std::min(most, wishes_.cap.value_or(kNoCap)), options_.minSamples.value_or(1));
    if (criterion_) most = kNoCap;
    return options_.forceSamples > 0 ? std::min(most, *options_.forceSamples) : std::max(most, 1);
}

bool Sampler::isSteady() const {
    const Statistics kept = statisticsOf(samples_);
    const std::optional<double>& expected = wishes_.expectedMedian;
    const bool isAsExpected = !expected || samples_.size() >= kDefaultCap ||
                              std::abs(kept.median - *expected) <= kSteadySpread * *expected;
    return kept.mean > 0 && kept.noise() <= kSteadySpread && isAsExpected;
}

Sampler::Ending Sampler::endingAt(double elapsed) const {
    const bool hasMinimum = samples_.size() >= minimum();
    const bool isTimed = !criterion_ && (isBase() || options_.compares());
    if (isBase() && spent_ >= wishes_.timeLimit.value_or(options_.timeLimit))
        return Ending::kOutOfTime;
    if (hasMinimum && isTimed && !isBase() && elapsed >= options_.roundSeconds)
        return Ending::kOutOfTime;
    if (hasMinimum && !isTimed && (criterion_ ? criterion_->isFinished() : isSteady()))
        return Ending::kConverged;
    if (samples_.size() >= cap()) return Ending::kReachedCap;
    const bool isEndless = criterion_ || (!isTimed && hasMinimum && cap() == kNoCap);
    const double timeout = options_.timeout.value_or(isEndless ? kDefaultTimeout : HUGE_VAL);
    return elapsed > timeout ? Ending::kTimeout : Ending::kLeftLoop;
}

bool Sampler::wantsMore(double elapsed) {
    if (!samples_.empty() && ending_ == Ending::kLeftLoop) ending_ = endingAt(elapsed);
    return ending_ == Ending::kLeftLoop;
}

Statistics Sampler::statisticsOf(std::vector<double> samples) const {
    if (isBase()) {
        const Statistics all(samples);
        const auto isOutlier = [&](double sample) {
            return all.gstddev > 1e-12 && std::abs(std::log(sample / all.gmean)) > 3 * all.gstddev;
        };
        samples.erase(std::remove_if(samples.begin(), samples.end(), isOutlier), samples.end());
    } else if (!criterion_ && !samples.empty()) {
        const auto slowest = static_cast<size_t>(static_cast<double>(samples.size()) *
                                                 options_.maxOutlierPercent / 100);
        std::sort(samples.begin(), samples.end());
        samples.resize(std::max<size_t>(samples.size() - slowest, 1));
    }
    return Statistics(std::move(samples));
}

std::string Sampler::shortfall() const {
    const size_t count = samples_.size();
    const bool lacksAskedMinimum = count < minimum() && (options_.minSamples || criterion_);
    const bool isAsMeant =
        isConverged() || cap() == 1 ||
        (!criterion_ && ending_ == Ending::kReachedCap && (isBase() || options_.compares()));
    if (isAsMeant && !lacksAskedMinimum) return {};

    const bool isUsersCap = options_.forceSamples == static_cast<int>(count);
    const char* cause = ending_ == Ending::kTimeout     ? "--timeout"
                        : ending_ == Ending::kOutOfTime ? "the time limit"
                        : ending_ == Ending::kLeftLoop  ? "the test itself"
                        : isUsersCap || !wishes_.cap    ? "--perf_force_samples"
                                                        : "the test's own cap";
    std::string lack =
        "they are fewer than the " + std::to_string(minimum()) + " of --perf_min_samples";
    if (count >= minimum()) {
        lack = criterion_ ? criterion_->shortfall()
                          : "their noise is " +
                                cvtest::shortNumber(100 * statisticsOf(samples_).noise()) + "%";
    }
    return std::string("not converged: ") + cause + " ended it at " + std::to_string(count) +
           (count == 1 ? " sample" : " samples") + (lack.empty() ? "" : ", and " + lack);
}

std::string Sampler::complaint() const {
    if (!isBase()) return {};
    const Statistics kept = statisticsOf(samples_);
    const size_t count = samples_.size();
    const double allowed = std::ceil(static_cast<double>(count) * options_.maxOutlierPercent / 100);
    if (count < std::min(minimum(), cap())) return "too few samples fit in the time limit";
    if (2 * std::sinh(kept.gstddev * options_.maxDeviation) >= 1)
        return "the samples vary too much";
    if (static_cast<double>(count - kept.count) > std::max(1.0, allowed))
        return "too many samples are outliers";
    return {};
}

}  // namespace perf
