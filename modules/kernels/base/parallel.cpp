#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "base/cache.hpp"

namespace xcore_kernels {
namespace {

using Clock = std::chrono::steady_clock;

// Measured with oneTBB and libgomp on Zen 5.
constexpr double kWakeCycles = 450e3;                // the least work that repays waking a pool
constexpr std::chrono::microseconds kSpinTime{100};  // idle workers spin for at least this long

// A run of calls with no pause long enough for the pool to fall asleep.
struct Burst {
    Clock::time_point lastEnd;
    double cycles;
};
thread_local Burst burst{};

// Each worker starts on its own run of tasks, so that a repeated call finds its data in the same
// caches, and then helps with the others'.
class Runs {
public:
    Runs(int64_t tasks, int workers, ThreadPool::Task task, const void* state)
        : tasks_(tasks), count_(std::min(workers, kMost)), task_(task), state_(state) {
        for (int run = 0; run < count_; ++run) cursors_[run].next = beginOf(run);
    }

    void work(int64_t worker) const {
        for (int step = 0; step < count_; ++step) {
            const int64_t run = (worker + step) % count_;
            std::atomic<int64_t>& next = cursors_[run].next;
            for (int64_t index = next++; index < beginOf(run + 1); index = next++)
                task_(state_, index);
        }
    }

private:
    static constexpr int kMost = 32;
    struct alignas(kCacheLineBytes) Cursor {
        std::atomic<int64_t> next;
    };

    int64_t beginOf(int64_t run) const { return tasks_ * run / count_; }

    mutable Cursor cursors_[kMost];
    int64_t tasks_;
    int count_;
    ThreadPool::Task task_;
    const void* state_;
};

}  // namespace

Team::Team(const Context& context, double cycles) : pool_(context.pool) {
    if (context.overrides.allThreads) {
        size_ = std::max(1, pool_.threadCount());
        return;
    }
    if (cycles < kLeastSharedCycles) return;

    timed_ = true;
    if (Clock::now() - burst.lastEnd > kSpinTime) burst.cycles = 0;
    burst.cycles += cycles;
    if (burst.cycles < kWakeCycles) return;

    const double worthwhile = 2 * cycles / kLeastSharedCycles;
    size_ = std::max(1, static_cast<int>(std::min<double>(pool_.threadCount(), worthwhile)));
}

void Team::share(int64_t count, ThreadPool::Task task, const void* state) const {
    if (count <= size_) return pool_.run(static_cast<int>(count), task, state);
    const Runs runs(count, size_, task, state);
    pool_.run(
        size_,
        [](const void* shared, int64_t worker) { static_cast<const Runs*>(shared)->work(worker); },
        &runs);
}

Team::~Team() {
    if (timed_) burst.lastEnd = Clock::now();
}

}  // namespace xcore_kernels
