// Spreads tasks over the caller's threads, when that pays.
#pragma once

#include <cstdint>

#include "base/arithmetic.hpp"
#include "base/context.hpp"

namespace xcore_kernels {

class ThreadPool {
public:
    using Task = void (*)(const void* state, int64_t index);

    virtual int threadCount() const = 0;
    // Calls `task` once for each index below `count`, possibly one after another.
    virtual void run(int count, Task task, const void* state) const = 0;

protected:
    ~ThreadPool() = default;
};

// For work that is already one thread's share.
const ThreadPool& callingThreadOnly();

// The threads of one call. Waking a sleeping pool costs fifty times more than using a spinning
// one, so their number depends on how recently this thread made another call.
class Team {
public:
    struct Work {
        double cycles;  // on one core, with the data cached
        double bytes;   // read and written, which after a pause have to be fetched again
    };

    // The work of a pass that memory limits, over arrays of that many bytes and runs. Being
    // prefetched, it feels a cold cache far less than other work does.
    static constexpr Work sweeping(int64_t bytes, int64_t runs) {
        constexpr int64_t kBytesInCycle = 40, kCyclesForRun = 12, kBytesForEachMissed = 10;
        const int64_t cycles = bytes / kBytesInCycle + runs * kCyclesForRun;
        const int64_t missed = bytes / kBytesForEachMissed;
        return {static_cast<double>(cycles), static_cast<double>(missed)};
    }

    Team(const Context& context, Work work) : pool_(context.pool) {
        if (work.cycles >= kLeastSharedCycles || context.overrides.allThreads)
            recruit(context, work);
    }
    ~Team() {
        if (timed_) noteEnd();
    }
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    int size() const { return size_; }

    // How many tasks to cut the work into. Spare ones cost some repeated preparation, but let the
    // others take over from a thread that is late or slow.
    int64_t taskCount() const { return int64_t{size_} * tasksEach_; }

    // Calls task(index) for each index below `count`, in any order.
    template <class Task>
    void forEach(int64_t count, const Task& task) const {
        if (size_ == 1 || count <= 1) {
            for (int64_t index = 0; index < count; ++index) task(index);
            return;
        }
        share(
            count,
            [](const void* state, int64_t index) { (*static_cast<const Task*>(state))(index); },
            &task);
    }

    // The length, a multiple of `unit`, that cuts `total` items into at most taskCount() blocks.
    int64_t blockLength(int64_t total, int64_t unit) const {
        return roundUp(size_ == 1 ? total : divideUp(total, taskCount()), unit);
    }

    // Calls task(range) for each such block.
    template <class Task>
    void forEachBlock(int64_t total, int64_t unit, const Task& task) const {
        if (size_ == 1) return task(Range{0, total});
        const int64_t length = blockLength(total, unit);
        forEach(divideUp(total, length),
                [&](int64_t index) { task(blockOf(total, length, index)); });
    }

private:
    static constexpr double kLeastSharedCycles = 22e3;  // less work never repays a second thread

    void recruit(const Context& context, Work work);
    static void noteEnd();
    void share(int64_t count, ThreadPool::Task task, const void* state) const;

    const ThreadPool& pool_;
    int size_ = 1, tasksEach_ = 1;
    bool timed_ = false;
};

}  // namespace xcore_kernels
