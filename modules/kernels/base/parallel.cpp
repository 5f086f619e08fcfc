#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "base/cache.hpp"

namespace xcore_kernels {
namespace {

using Clock = std::chrono::steady_clock;

// Measured with oneTBB and libgomp on Zen 5.
constexpr double kWakeCycles = 300e3;  // less work does not repay waking the pool
constexpr double kColdBytesPerCycle = 4;
constexpr std::chrono::microseconds kSpinTime{100};  // idle workers spin for at least this long
constexpr double kLongTaskCycles = 4e6;
constexpr int kMaxTasksEach = 4;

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

class NoPool final : public ThreadPool {
public:
    int threadCount() const override { return 1; }

    void run(int count, Task task, const void* state) const override {
        for (int index = 0; index < count; ++index) task(state, index);
    }
};

}  // namespace

const ThreadPool& callingThreadOnly() {
    static const NoPool pool;
    return pool;
}

void Team::recruit(const Context& context, Work work) {
    if (context.overrides.allThreads) {
        size_ = std::max(1, pool_.threadCount());
        return;
    }
    timed_ = true;
    if (Clock::now() - burst.lastEnd > kSpinTime) burst.cycles = 0;
    const bool isAwake = burst.cycles >= kWakeCycles;
    const double cycles = work.cycles + (burst.cycles == 0 ? work.bytes / kColdBytesPerCycle : 0);
    burst.cycles += cycles;
    if (burst.cycles < kWakeCycles) return;

    const double worthwhile = 2 * cycles / (isAwake ? kLeastSharedCycles : kWakeCycles / 2);
    size_ = std::max(
        1, static_cast<int>(std::min<double>(pool_.threadCount(), std::max(2.0, worthwhile))));
    // A woken thread is late for a short call, and among many cores some are slow in a long one.
    const bool isLong = cycles >= kLongTaskCycles * size_;
    if (isLong ? size_ > 2 : !isAwake) tasksEach_ = kMaxTasksEach;
}

void Team::share(int64_t count, ThreadPool::Task task, const void* state) const {
    if (count <= size_) return pool_.run(static_cast<int>(count), task, state);
    const Runs runs(count, size_, task, state);
    pool_.run(
        size_,
        [](const void* shared, int64_t worker) { static_cast<const Runs*>(shared)->work(worker); },
        &runs);
}

void Team::noteEnd() { burst.lastEnd = Clock::now(); }

}  // namespace xcore_kernels
