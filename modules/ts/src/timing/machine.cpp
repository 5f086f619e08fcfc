#include "timing/machine.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <opencv2/core.hpp>
#include <opencv2/core/ocl.hpp>
#include <thread>
#include <vector>

#include "timing/probes.hpp"

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace perf {
namespace {

// More than a GPU's cache, whose size OpenCL does not tell reliably.
constexpr size_t kLeastFlushBytes = 128 << 20;
constexpr size_t kLineBytes = 64;

size_t hostFlushBytes() {
#ifdef _SC_LEVEL3_CACHE_SIZE
    return std::max<size_t>(kLeastFlushBytes, 2 * std::max(0L, sysconf(_SC_LEVEL3_CACHE_SIZE)));
#else
    return kLeastFlushBytes;
#endif
}

class RealMachine final : public Machine {
public:
    double now() override {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    double processCpuSeconds() override {
        return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    }

    Pace measurePace(bool isOnDevice) override {
        if (isOnDevice && cv::ocl::useOpenCL() &&
            (cv::ocl::Device::getDefault().type() & cv::ocl::Device::TYPE_CPU) == 0) {
            return {};
        }
        return probeOneThread();
    }

    TeamPace measureTeam() override { return probeTwoThreads(); }

    void sleep(double seconds) override {
        std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    }

    // By reading, since the timed call would have to write dirty lines back.
    void emptyCaches(bool ofDeviceToo) override {
        if (ofDeviceToo && cv::ocl::useOpenCL()) {
            const size_t bytes =
                std::min(kLeastFlushBytes, cv::ocl::Device::getDefault().maxMemAllocSize() / 2);
            const cv::UMat filler(1024, static_cast<int>(bytes / 4096), CV_32S, cv::Scalar(1));
            cv::countNonZero(filler);
        }
        filler_.resize(hostFlushBytes(), 1);
        // Cores need not share their caches, so each thread reads it all.
        cv::parallel_for_(cv::Range(0, std::max(1, cv::getNumThreads())), [&](const cv::Range&) {
            const volatile char* const bytes = filler_.data();
            for (size_t at = 0; at < filler_.size(); at += kLineBytes) static_cast<void>(bytes[at]);
        });
    }

    void waitForDevice() override {
        if (cv::ocl::useOpenCL()) cv::ocl::finish();
    }

    std::unique_ptr<DeviceClock> openDeviceClock() override { return openOpenClClock(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::vector<char> filler_;
};

}  // namespace

Machine& realMachine() {
    static RealMachine instance;
    return instance;
}

void waitForIdleThreads(Machine& machine) {
    // Other threads' time is counted at the scheduler's ticks, which may be 10 ms apart.
    constexpr double kStep = 0.015, kIdleShare = 0.2;
    constexpr int kMostSteps = 10;
    for (int step = 0; step < kMostSteps; ++step) {
        const double before = machine.processCpuSeconds();
        machine.sleep(kStep);
        if (machine.processCpuSeconds() - before < kIdleShare * kStep) return;
    }
}

void waitForIdleThreads() { waitForIdleThreads(realMachine()); }

}  // namespace perf
