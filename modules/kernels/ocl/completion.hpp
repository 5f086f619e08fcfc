// Lets an adapter keep its arrays until the device is done with them. It needs no OpenCL header.
#pragma once

#include <functional>

namespace xcore_kernels::ocl {

// Calls `action` once everything now in the cl_command_queue has run. That may be on a driver's
// thread, where it must not call OpenCL.
void afterQueuedWork(void* queue, std::function<void()> action);

}  // namespace xcore_kernels::ocl
