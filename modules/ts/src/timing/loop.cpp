#include "timing/loop.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace perf {
namespace {

constexpr double kWarmUpSeconds = 0.01;
constexpr int kMostPassesWithoutSample = 1000;

// The pace is probed after each of the first samples, and then this often.
constexpr size_t kFirstProbes = 5;
constexpr double kProbeInterval = 0.002;
constexpr double kOneBusyThread = 1.15;  // up to here, the distance between threads cannot matter

// Markers and a queue with timestamps cost time, so they get passes of their own.
constexpr size_t kMostDeviceSamples = 10;
constexpr double kMostDeviceSeconds = 0.05;

}  // namespace

Loop::Loop(Machine& machine, const Options& options, const Wishes& wishes, Kind kind)
    : machine_(machine),
      options_(options),
      wishes_(wishes),
      kind_(kind),
      sampler_(options, wishes),
      warmUp_(warmUpPlan()),
      loopStart_(machine.now()),
      loopCpuStart_(machine.processCpuSeconds()) {
    if (kind == Kind::kOnDevice) machine.waitForDevice();
}

WarmUp::Plan Loop::warmUpPlan() const {
    const bool isFree = !sampler_.isCounted();
    const bool canBatch = isFree && kind_ == Kind::kOnHost && !isCold() && idleSeconds() == 0;
    // What a loop by hand does between its timers may take far longer than what they measure.
    const bool lasts = isFree && kind_ != Kind::kByHand && !options_.warmUpRuns;
    return {options_.warmUpRuns.value_or(isFree ? 1 : 0),
            options_.warmUpSeconds.value_or(lasts ? kWarmUpSeconds : 0),
            canBatch ? options_.batchSeconds : 0};
}

void Loop::enter(Phase phase) {
    deviceClock_ = phase == Phase::kDeviceSamples ? machine_.openDeviceClock() : nullptr;
    phase_ = phase == Phase::kDeviceSamples && !deviceClock_ ? Phase::kDone : phase;
    phaseStart_ = machine_.now();
}

void Loop::advance() {
    if (phase_ == Phase::kWarmUp && !warmUp_.wantsMore()) {
        const bool isTooShort =
            warmUp_.hasRun() && warmUp_.lastCallSeconds() / wishes_.runs < options_.skipSeconds;
        enter(isTooShort ? Phase::kTooShort : Phase::kSamples);
    }
    if (phase_ == Phase::kSamples && !sampler_.wantsMore(machine_.now() - phaseStart_)) {
        const double busyThreads =
            (machine_.processCpuSeconds() - loopCpuStart_) / (machine_.now() - loopStart_);
        const bool isThreaded = busyThreads > kOneBusyThread || kind_ == Kind::kOnDevice;
        if (isThreaded && sampler_.samples().size() > 1) team_ = machine_.measureTeam();
        const bool timesDevice =
            kind_ == Kind::kOnDevice && options_.timesDevice && !sampler_.isCounted();
        enter(timesDevice ? Phase::kDeviceSamples : Phase::kDone);
    }
    if (phase_ == Phase::kDeviceSamples && !deviceSeconds_.empty() &&
        (deviceSeconds_.size() >= std::min(kMostDeviceSamples, sampler_.samples().size()) ||
         machine_.now() - phaseStart_ > kMostDeviceSeconds)) {
        enter(Phase::kDone);
    }
}

bool Loop::next() {
    hasAsked_ = true;
    if (!isOver() && ++passesWithoutSample_ > kMostPassesWithoutSample)
        throw std::logic_error("the loop keeps calling next(), but not stopTimer()");
    advance();
    if (phase_ == Phase::kWarmUp) return true;
    if (isOver()) return false;
    if (isCold()) machine_.emptyCaches(kind_ == Kind::kOnDevice);
    if (idleSeconds() > 0) machine_.sleep(idleSeconds());
    return true;
}

void Loop::start() {
    // A test that times calls with no loop makes only those.
    if (!hasAsked_ && phase_ == Phase::kWarmUp) enter(Phase::kSamples);
    isTiming_ = true;
    if (deviceClock_) return deviceClock_->start();
    cpuStart_ = machine_.processCpuSeconds();
    passStart_ = machine_.now();
}

void Loop::stop() {
    if (!std::exchange(isTiming_, false))
        throw std::logic_error("stopTimer() has no startTimer() before it");
    passesWithoutSample_ = 0;
    if (deviceClock_) {
        const double seconds = deviceClock_->stop();
        return seconds < 0 ? enter(Phase::kDone) : deviceSeconds_.push_back(seconds / wishes_.runs);
    }
    if (kind_ == Kind::kOnDevice) machine_.waitForDevice();
    const double seconds = machine_.now() - passStart_;
    if (phase_ == Phase::kWarmUp) return warmUp_.add(seconds);
    cpuSeconds_ += machine_.processCpuSeconds() - cpuStart_;
    sampler_.add(seconds, static_cast<double>(batch()) * wishes_.runs);
    probePace();
}

void Loop::probePace() {
    if (serialProbes_.size() >= kFirstProbes && machine_.now() - lastProbe_ < kProbeInterval)
        return;
    const Pace pace = machine_.measurePace(kind_ == Kind::kOnDevice);
    serialProbes_.push_back(pace.serialSeconds);
    wideProbes_.push_back(pace.wideSeconds);
    lastProbe_ = machine_.now();
}

Round Loop::round() const {
    const double calls = static_cast<double>(batch()) * wishes_.runs;
    return {sampler_.samples(),
            deviceSeconds_,
            cpuSeconds_ / calls / static_cast<double>(sampler_.samples().size()),
            static_cast<int>(std::min(calls, 2e9)),
            sampler_.isConverged(),
            {Statistics(serialProbes_).median, Statistics(wideProbes_).median},
            team_};
}

}  // namespace perf
