#include "gil.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace xcore_python {
namespace {

// Null while the thread has the GIL. PyGILState_Ensure would look it up, but crashes once the
// interpreter is gone.
thread_local PyThreadState* releasedState = nullptr;

void release() { releasedState = PyEval_SaveThread(); }

// Out of line, so that the unwinding reaches its guard before any noexcept frame.
NB_NOINLINE void takeOrSleep() {
    struct Guard {
        bool isUnwinding = true;
        ~Guard() {
            while (isUnwinding) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } guard;
    PyEval_RestoreThread(std::exchange(releasedState, nullptr));
    guard.isUnwinding = false;
}

}  // namespace

WithoutGil::WithoutGil() { release(); }

WithoutGil::~WithoutGil() { takeOrSleep(); }

WithGil::WithGil() : wasReleased_(releasedState != nullptr) {
    if (wasReleased_) takeOrSleep();
}

WithGil::~WithGil() {
    if (wasReleased_) release();
}

}  // namespace xcore_python
