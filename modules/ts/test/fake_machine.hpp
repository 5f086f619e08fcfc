// A machine whose clock moves only when a test says so.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "timing/loop.hpp"

namespace perf {

class FakeMachine final : public Machine {
public:
    double now() override { return time; }
    double processCpuSeconds() override { return busyThreads * time; }
    Pace measurePace(bool /*isOnDevice*/) override { return {1e-5, 2e-5}; }
    TeamPace measureTeam() override { return {4e-8, 2}; }

    void sleep(double seconds) override { note('s', seconds); }
    void emptyCaches(bool ofDeviceToo) override { note(ofDeviceToo ? 'F' : 'f', 0.001); }
    void waitForDevice() override { note('w', std::exchange(queued, 0)); }

    std::unique_ptr<DeviceClock> openDeviceClock() override {
        struct Clock : DeviceClock {
            explicit Clock(FakeMachine& machine) : machine(machine) {}
            void start() override {}
            double stop() override {
                const double seconds = std::exchange(machine.queued, 0);
                machine.note('d', seconds);
                return seconds;
            }
            FakeMachine& machine;
        };
        return std::make_unique<Clock>(*this);
    }

    // Runs the loop on a call that takes durationOf(n) the nth time, counting from 0.
    void run(Loop& loop, const std::function<double(int)>& durationOf) {
        while (loop.next()) {
            const int batch = loop.batch();
            loop.start();
            for (int i = 0; i < batch; ++i) note('c', durationOf(calls++));
            loop.stop();
        }
    }

    double time = 0, queued = 0, busyThreads = 1;
    int calls = 0;
    std::string events;  // a letter for each call, sleep, flush, wait and device sample

private:
    void note(char event, double seconds) {
        events += event;
        time += seconds;
    }
};

}  // namespace perf
