// The OpenCL entry points, from a loader that is opened on first use and never linked.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <memory>
#include <type_traits>

namespace xcore_kernels::ocl {

#define XCORE_OPENCL_FUNCTIONS(X) \
    X(BuildProgram)               \
    X(CreateBuffer)               \
    X(CreateCommandQueue)         \
    X(CreateKernel)               \
    X(CreateProgramWithBinary)    \
    X(CreateProgramWithSource)    \
    X(EnqueueFillBuffer)          \
    X(EnqueueNDRangeKernel)       \
    X(EnqueueMarkerWithWaitList)  \
    X(EnqueueReadBuffer)          \
    X(Finish)                     \
    X(Flush)                      \
    X(GetCommandQueueInfo)        \
    X(GetDeviceInfo)              \
    X(GetKernelWorkGroupInfo)     \
    X(GetProgramBuildInfo)        \
    X(GetProgramInfo)             \
    X(ReleaseCommandQueue)        \
    X(ReleaseContext)             \
    X(ReleaseEvent)               \
    X(ReleaseKernel)              \
    X(ReleaseMemObject)           \
    X(ReleaseProgram)             \
    X(RetainCommandQueue)         \
    X(RetainContext)              \
    X(SetEventCallback)           \
    X(SetKernelArg)

struct Api {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument names a member
#define XCORE_DECLARE(name) decltype(&cl##name) name;
    XCORE_OPENCL_FUNCTIONS(XCORE_DECLARE)
#undef XCORE_DECLARE
};

// Throws Error if there is no loader.
const Api& api();

// The same one, in which tests plant failures.
Api& apiForTests();

// Throws Error, naming the call and its status, unless it succeeded.
void check(cl_int status, const char* call);

struct Release {
    void operator()(cl_command_queue queue) const { api().ReleaseCommandQueue(queue); }
    void operator()(cl_context context) const { api().ReleaseContext(context); }
    void operator()(cl_kernel kernel) const { api().ReleaseKernel(kernel); }
    void operator()(cl_mem buffer) const { api().ReleaseMemObject(buffer); }
    void operator()(cl_program program) const { api().ReleaseProgram(program); }
};

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Release>;

}  // namespace xcore_kernels::ocl
