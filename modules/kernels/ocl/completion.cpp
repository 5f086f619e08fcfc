#include "ocl/completion.hpp"

#include <memory>
#include <utility>

#include "ocl/api.hpp"

namespace xcore_kernels::ocl {
namespace {

void CL_CALLBACK runAndDelete(cl_event /*event*/, cl_int /*status*/, void* action) {
    const std::unique_ptr<std::function<void()>> owned(static_cast<std::function<void()>*>(action));
    (*owned)();
}

}  // namespace

void afterQueuedWork(void* queue, std::function<void()> action) {
    auto* const handle = static_cast<cl_command_queue>(queue);
    auto* const pending = new std::function<void()>(std::move(action));
    cl_event marker = nullptr;
    const bool armed =
        api().EnqueueMarkerWithWaitList(handle, 0, nullptr, &marker) == CL_SUCCESS &&
        api().SetEventCallback(marker, CL_COMPLETE, runAndDelete, pending) == CL_SUCCESS;
    if (marker) api().ReleaseEvent(marker);
    if (armed) {
        api().Flush(handle);
    } else {
        api().Finish(handle);
        runAndDelete(nullptr, CL_COMPLETE, pending);
    }
}

}  // namespace xcore_kernels::ocl
