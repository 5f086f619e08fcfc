// Shows whether a call waits for the device.
#pragma once

#if defined(XCORE_WITH_OPENCL) && defined(__linux__)
#define XCORE_HAS_GATE

#include <dlfcn.h>

#include <chrono>
#include <functional>
#include <future>
#include <opencv2/core/ocl.hpp>

#include "ocl/api.hpp"

namespace opencv_test {

// Holds up the queue until it is opened, so that whatever waits for the device cannot return.
class Gate {
public:
    Gate() {
        auto* const context = static_cast<cl_context>(cv::ocl::Context::getDefault().ptr());
        auto* const queue = static_cast<cl_command_queue>(cv::ocl::Queue::getDefault().ptr());
        event_ = find<decltype(clCreateUserEvent)>("clCreateUserEvent")(context, nullptr);
        find<decltype(clEnqueueBarrierWithWaitList)>("clEnqueueBarrierWithWaitList")(
            queue, 1, &event_, nullptr);
    }

    void open() const {
        find<decltype(clSetUserEventStatus)>("clSetUserEventStatus")(event_, CL_COMPLETE);
        find<decltype(clReleaseEvent)>("clReleaseEvent")(event_);
    }

private:
    template <class Function>
    static Function* find(const char* name) {
        return reinterpret_cast<Function*>(dlsym(dlopen("libOpenCL.so.1", RTLD_LAZY), name));
    }

    cl_event event_;
};

inline bool returnsWhileTheDeviceIsHeld(const std::function<void()>& call,
                                        std::chrono::milliseconds patience) {
    call();  // builds the programs
    cv::ocl::finish();
    const Gate gate;
    std::future<void> done = std::async(std::launch::async, call);
    const bool returned = done.wait_for(patience) == std::future_status::ready;
    gate.open();
    done.get();
    return returned;
}

}  // namespace opencv_test

#endif
