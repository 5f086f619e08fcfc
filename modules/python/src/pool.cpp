#include "pool.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <new>
#include <shared_mutex>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace xcore_python {
namespace {

class Pool final : public xcore_kernels::ThreadPool {
public:
    int threadCount() const override { return isOrphaned_ ? 1 : count_.load(); }

    void run(int count, Task task, const void* state) const override {
        const auto perform = [&](int index) { task(state, index); };
        if (isOrphaned_) {
            for (int index = 0; index < count; ++index) perform(index);
            return;
        }
        const std::shared_lock<std::shared_mutex> lock = share();
        arena_->execute([&] { tbb::parallel_for(0, count, perform, tbb::simple_partitioner()); });
    }

    void setCount(int count) {
        const std::lock_guard<std::mutex> turn(turnstile_);
        const std::lock_guard<std::shared_mutex> lock(mutex_);
        arena_.reset();
        count_ = count;
    }

    // A child of fork() has none of its parent's threads, and any lock that they held stays held.
    // So they are ended first, and both processes start new ones when they need them.
    void beforeFork() {
        turnstile_.lock();
        mutex_.lock();
        if (isOrphaned_) return;
        arena_.reset();
        if (!hasWorkers_) return;
        tbb::task_scheduler_handle scheduler(tbb::attach{});
        hasWorkers_ = !tbb::finalize(scheduler, std::nothrow);
    }

    void afterForkInParent() {
        mutex_.unlock();
        turnstile_.unlock();
    }

    // oneTBB keeps its workers while another thread that has used them lives. The child must then
    // do without it.
    void afterForkInChild() {
        new (&mutex_) std::shared_mutex;
        new (&turnstile_) std::mutex;
        isOrphaned_ = hasWorkers_;
    }

private:
    // Without the turnstile, calls that overlap each other could keep a fork waiting for ever.
    std::shared_lock<std::shared_mutex> share() const {
        const std::lock_guard<std::mutex> turn(turnstile_);
        if (!arena_)
            arena_ = std::make_unique<tbb::task_arena>(
                std::min(count_.load(), tbb::info::default_concurrency()));
        hasWorkers_ = true;
        return std::shared_lock<std::shared_mutex>(mutex_);
    }

    std::atomic<int> count_{1};
    bool isOrphaned_ = false;
    mutable bool hasWorkers_ = false;
    mutable std::mutex turnstile_;
    mutable std::shared_mutex mutex_;
    mutable std::unique_ptr<tbb::task_arena> arena_;
};

// Never destroyed: a daemon thread may still be in a call at exit.
Pool& thePool() {
    static Pool& instance = *[] {
#ifndef _WIN32
        pthread_atfork([] { thePool().beforeFork(); }, [] { thePool().afterForkInParent(); },
                       [] { thePool().afterForkInChild(); });
#endif
        return new Pool;
    }();
    return instance;
}

}  // namespace

const xcore_kernels::ThreadPool& pool() { return thePool(); }

void setThreadCount(int count) { thePool().setCount(count); }

}  // namespace xcore_python
