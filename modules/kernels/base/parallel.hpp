// Spreads tasks over the caller's threads, when that pays.
#pragma once

#include <cstdint>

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

// The threads of one call. Waking a sleeping pool costs fifty times more than using a spinning
// one, so their number depends on how recently this thread made another call.
class Team {
public:
    // Less work than this, in cycles of one core, never repays a second thread.
    static constexpr double kLeastSharedCycles = 22e3;

    Team(const Context& context, double cycles);
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    int size() const { return size_; }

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

private:
    void share(int64_t count, ThreadPool::Task task, const void* state) const;

    const ThreadPool& pool_;
    int size_ = 1;
    bool timed_ = false;
};

}  // namespace xcore_kernels
