// What a timing loop needs of the machine. The harness's tests give it one with a fake clock.
#pragma once

#include <memory>

#include "results/results.hpp"

namespace perf {

// While it lives, OpenCL calls go to a queue that has the device's timestamps.
class DeviceClock {
public:
    virtual ~DeviceClock() = default;

    virtual void start() = 0;
    // Waits for the device, and gives the time on it since start(); negative if that failed.
    virtual double stop() = 0;
};

class Machine {
public:
    // Seconds, since any moment.
    virtual double now() = 0;
    virtual double processCpuSeconds() = 0;
    // It takes some 25 us. Empty if the work is on a GPU, whose clock is its own.
    virtual Pace measurePace(bool isOnDevice) = 0;
    // On two of OpenCV's threads; empty if no two run at once.
    virtual TeamPace measureTeam() = 0;

    virtual void sleep(double seconds) = 0;
    virtual void emptyCaches(bool ofDeviceToo) = 0;
    virtual void waitForDevice() = 0;
    // Null if there is none.
    virtual std::unique_ptr<DeviceClock> openDeviceClock() = 0;

protected:
    ~Machine() = default;
};

Machine& realMachine();

// Of OpenCV's current OpenCL context.
std::unique_ptr<DeviceClock> openOpenClClock();

// Until the process's other threads have stopped spinning, which pools do for up to a tenth of a
// second after their last task.
void waitForIdleThreads(Machine& machine);

}  // namespace perf
