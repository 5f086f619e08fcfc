#include "timing/probes.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <opencv2/core/utility.hpp>

#include "results/statistics.hpp"

namespace perf {
namespace {

using Clock = std::chrono::steady_clock;

double secondsBetween(Clock::time_point start, Clock::time_point end) {
    return std::chrono::duration<double>(end - start).count();
}

// Keeps the compiler from combining steps, or vectorising them.
inline void pin([[maybe_unused]] uint64_t& value) {
#ifdef __GNUC__
    __asm__ volatile("" : "+r"(value));
#endif
}

// Their times are compared between programs, so each has the same place in its cache line.
#ifdef __GNUC__
#define XCORE_TS_PROBE __attribute__((noinline, aligned(64)))
#else
#define XCORE_TS_PROBE
#endif

XCORE_TS_PROBE uint64_t runSerialLoop(uint64_t x) {
    for (int step = 0; step < 10000; ++step) {
        x = x * x + 1;
        pin(x);
    }
    return x;
}

XCORE_TS_PROBE uint64_t runWideLoop(uint64_t x) {
    uint64_t a = x, b = x, c = x, d = x, e = x, f = x, g = x, h = x;
    for (int step = 0; step < 15000; ++step) {
        pin(b ^= a += 3);
        pin(d ^= c += 5);
        pin(f ^= e += 7);
        pin(h ^= g += 9);
    }
    return b + d + f + h;
}

}  // namespace

Pace probeOneThread() {
    thread_local volatile uint64_t state = 1;
    const Clock::time_point start = Clock::now();
    state = runSerialLoop(state);
    const Clock::time_point middle = Clock::now();
    state = runWideLoop(state);
    return {secondsBetween(start, middle), secondsBetween(middle, Clock::now())};
}

TeamPace probeTwoThreads() {
    constexpr int kLaps = 9, kHandoffsInLap = 64, kSpinsForEachLook = 1024, kProbes = 5;
    struct alignas(128) {
        std::atomic<int> count{0};
    } baton;
    // A pool may run the two tasks one after the other.
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(10);
    const auto takeBaton = [&](int turn) {
        for (int spins = 1; baton.count.load() != turn; ++spins) {
            if (spins % kSpinsForEachLook == 0 && Clock::now() > deadline) return false;
        }
        ++baton.count;
        return true;
    };
    std::vector<double> laps, crowdings[2];
    laps.reserve(kLaps);
    cv::parallel_for_(cv::Range(0, 2), [&](const cv::Range& runners) {
        if (runners.size() > 1) return;
        Clock::time_point lapStart;
        for (int turn = runners.start; turn <= kLaps * kHandoffsInLap; turn += 2) {
            if (!takeBaton(turn)) return;
            if (turn % kHandoffsInLap != 0) continue;
            const Clock::time_point now = Clock::now();
            if (turn > 0) laps.push_back(secondsBetween(lapStart, now) / kHandoffsInLap);
            lapStart = now;
        }
        for (int probe = 0; probe < kProbes; ++probe) {
            const Pace pace = probeOneThread();
            crowdings[runners.start].push_back(pace.wideSeconds / pace.serialSeconds);
        }
    });
    return {Statistics(laps).median,
            std::max(Statistics(crowdings[0]).median, Statistics(crowdings[1]).median)};
}

}  // namespace perf
