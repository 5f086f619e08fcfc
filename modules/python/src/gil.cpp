#include "gil.hpp"

#include <chrono>
#include <thread>

namespace xcore_python {
namespace {

// Out of line, so that the unwinding reaches its guard before any noexcept frame.
template <class Take>
NB_NOINLINE void takeOrSleep(const Take& take) {
    struct Guard {
        bool isUnwinding = true;
        ~Guard() {
            while (isUnwinding) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } guard;
    take();
    guard.isUnwinding = false;
}

}  // namespace

WithoutGil::~WithoutGil() {
    takeOrSleep([this] { PyEval_RestoreThread(state_); });
}

WithGil::WithGil() {
    takeOrSleep([this] { state_ = PyGILState_Ensure(); });
}

}  // namespace xcore_python
