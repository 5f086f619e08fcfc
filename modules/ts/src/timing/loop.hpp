// A test's timing loop: the warm-up, the samples, and then some on the device's clock.
#pragma once

#include <memory>

#include "results/results.hpp"
#include "timing/machine.hpp"
#include "timing/sampler.hpp"
#include "timing/warm_up.hpp"

namespace perf {

class Loop {
public:
    enum class Kind {
        kByHand,  // the test starts and stops the timer, so there is one call between
        kOnHost,
        kOnDevice
    };

    Loop(Machine& machine, const Options& options, const Wishes& wishes, Kind kind);

    // Whether there is another pass, for which it has then prepared the machine.
    bool next();
    // How many times the pass runs the test's statement.
    int batch() const { return warmUp_.batch(); }
    // These three throw std::logic_error if a loop by hand leaves one of them out.
    void start();
    void stop();
    // For a test that has left its loop early.
    void finish() { deviceClock_.reset(); }
    bool isOver() const { return phase_ == Phase::kDone || phase_ == Phase::kTooShort; }

    // Whether the warm call was shorter than --skip-time, so that it took no sample.
    bool isTooShort() const { return phase_ == Phase::kTooShort; }
    const Sampler& sampler() const { return sampler_; }
    Round round() const;
    bool isCold() const { return options_.isCold.value_or(wishes_.isCold); }
    double idleSeconds() const { return options_.idleSeconds.value_or(wishes_.idleSeconds); }

private:
    enum class Phase { kWarmUp, kSamples, kDeviceSamples, kDone, kTooShort };

    WarmUp::Plan warmUpPlan() const;
    void advance();
    void probePace();
    void enter(Phase phase);

    Machine& machine_;
    const Options& options_;
    Wishes wishes_;
    Kind kind_;
    Sampler sampler_;
    WarmUp warmUp_;
    Phase phase_ = Phase::kWarmUp;
    std::unique_ptr<DeviceClock> deviceClock_;
    std::vector<double> deviceSeconds_, serialProbes_, wideProbes_;
    double phaseStart_ = 0, passStart_ = 0, cpuStart_ = 0, cpuSeconds_ = 0, lastProbe_ = 0;
    double loopStart_, loopCpuStart_;
    TeamPace team_;
    int passesWithoutSample_ = 0;
    bool isTiming_ = false, hasAsked_ = false;
};

}  // namespace perf
