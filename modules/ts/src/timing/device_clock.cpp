// The device's own time, between two markers in its queue.
#include <cstdint>
#include <opencv2/core/ocl.hpp>
#include <utility>

#include "common/environment.hpp"
#include "timing/machine.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace perf {
namespace {

// OpenCV's interface has no events, so these come from the loader that it has opened.
struct EventCalls {
    int32_t (*enqueueMarker)(void* queue, uint32_t waitCount, const void* waitList, void** event);
    int32_t (*getProfilingInfo)(void* event, uint32_t name, size_t size, void* value, size_t* used);
    int32_t (*release)(void* event);
};
constexpr uint32_t kProfilingCommandEnd = 0x1283;

void* findSymbol(const char* name) {
    const std::string chosen = cvtest::variable("OPENCV_OPENCL_RUNTIME");
    for (const char* library :
         {chosen.c_str(), "libOpenCL.so", "libOpenCL.so.1", "OpenCL.dll",
          "/System/Library/Frameworks/OpenCL.framework/Versions/Current/OpenCL"}) {
#ifdef _WIN32
        if (HMODULE handle = GetModuleHandleA(library))
            return reinterpret_cast<void*>(GetProcAddress(handle, name));
#else
        if (void* handle = *library ? dlopen(library, RTLD_LAZY | RTLD_NOLOAD) : nullptr)
            return dlsym(handle, name);
#endif
    }
    return nullptr;
}

template <class Function>
bool resolve(const char* name, Function& function) {
    function = reinterpret_cast<Function>(findSymbol(name));
    return function != nullptr;
}

class OpenClClock : public DeviceClock {
public:
    OpenClClock(const EventCalls& calls, cv::ocl::Queue queue)
        : calls_(calls),
          usual_(cv::ocl::OpenCLExecutionContext::getCurrent()),
          queue_(std::move(queue)) {
        usual_.cloneWithNewQueue(queue_).bind();
    }
    ~OpenClClock() override {
        queue_.finish();
        if (start_) calls_.release(start_);
        usual_.bind();
    }
    OpenClClock(const OpenClClock&) = delete;
    OpenClClock& operator=(const OpenClClock&) = delete;

    void start() override { start_ = marker(); }

    double stop() override {
        void* const end = marker();
        queue_.finish();
        // The test may hold on to the usual queue.
        cv::ocl::Queue(usual_.getQueue()).finish();
        const uint64_t from = takeTime(std::exchange(start_, nullptr)), to = takeTime(end);
        return from > 0 && to >= from ? static_cast<double>(to - from) * 1e-9 : -1;
    }

private:
    void* marker() const {
        void* event = nullptr;
        return calls_.enqueueMarker(queue_.ptr(), 0, nullptr, &event) == 0 ? event : nullptr;
    }

    // In nanoseconds; 0 if it has none.
    uint64_t takeTime(void* event) const {
        uint64_t time = 0;
        if (!event) return time;
        const int32_t status =
            calls_.getProfilingInfo(event, kProfilingCommandEnd, sizeof(time), &time, nullptr);
        calls_.release(event);
        return status == 0 ? time : 0;
    }

    EventCalls calls_;
    cv::ocl::OpenCLExecutionContext usual_;
    cv::ocl::Queue queue_;
    void* start_ = nullptr;
};

}  // namespace

std::unique_ptr<DeviceClock> openOpenClClock() {
    if (!cv::ocl::useOpenCL()) return nullptr;
    static EventCalls calls{};
    static const bool isResolved = resolve("clEnqueueMarkerWithWaitList", calls.enqueueMarker) &&
                                   resolve("clGetEventProfilingInfo", calls.getProfilingInfo) &&
                                   resolve("clReleaseEvent", calls.release);
    if (!isResolved) return nullptr;
    return std::make_unique<OpenClClock>(calls, cv::ocl::Queue::getDefault().getProfilingQueue());
}

}  // namespace perf
