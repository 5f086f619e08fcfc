#include "ocl/launcher.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <string_view>
#include <utility>

#include "base/error.hpp"

namespace xcore_kernels::ocl {
namespace {

// A cached queue is retained, so that its address cannot come to mean another one. Its owner never
// tells of its end, so the least recently used are dropped.
constexpr size_t kMaxCachedQueues = 16;

template <class Value>
Value query(cl_command_queue queue, cl_command_queue_info what) {
    Value value{};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some of the values are handles
    check(api().GetCommandQueueInfo(queue, what, sizeof(value), &value, nullptr),
          "clGetCommandQueueInfo");
    return value;
}

}  // namespace

struct Launcher::Queue {
    struct CachedKernel {
        Owned<cl_kernel> handle;
        size_t maxGroupSize = 0;  // stays 0 if the kernel cannot be created
    };
    struct Buffer {
        Owned<cl_mem> handle;
        int64_t bytes = 0;
    };

    Owned<cl_command_queue> handle;
    bool inOrder = true;
    std::shared_ptr<Programs> programs;
    std::mutex mutex;
    std::map<std::pair<cl_program, std::string_view>, CachedKernel> kernels;
    Buffer scratch[kScratchSlots];
};

std::shared_ptr<Launcher::Queue> Launcher::find(cl_command_queue handle) {
    struct Cache {
        std::mutex mutex;
        std::list<std::shared_ptr<Queue>> recent;
    };
    // Never destroyed: at exit the driver may be gone already.
    static Cache& cache = *new Cache;
    const std::lock_guard<std::mutex> lock(cache.mutex);
    auto& recent = cache.recent;

    const auto found = std::find_if(recent.begin(), recent.end(), [&](const auto& queue) {
        return queue->handle.get() == handle;
    });
    if (found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
        return recent.front();
    }

    auto queue = std::make_shared<Queue>();
    auto* const context = query<cl_context>(handle, CL_QUEUE_CONTEXT);
    auto* const device = query<cl_device_id>(handle, CL_QUEUE_DEVICE);
    queue->inOrder = (query<cl_command_queue_properties>(handle, CL_QUEUE_PROPERTIES) &
                      CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
    for (const auto& other : recent) {
        if (other->programs->context() == context && other->programs->device().id == device) {
            queue->programs = other->programs;
        }
    }
    if (!queue->programs) queue->programs = std::make_shared<Programs>(context, device);
    check(api().RetainCommandQueue(handle), "clRetainCommandQueue");
    queue->handle.reset(handle);

    recent.push_front(queue);
    if (recent.size() > kMaxCachedQueues) recent.pop_back();
    return queue;
}

Launcher::Launcher(const Context& context, bool waits)
    : Launcher(context, waits, find(static_cast<cl_command_queue>(context.queue))) {}

Launcher::Launcher(const Context& context, bool waits, std::shared_ptr<Queue> queue)
    : context_(context), waits_(waits), queue_(std::move(queue)), lock_(queue_->mutex) {}

Launcher::~Launcher() {
    for (Queue::Buffer& buffer : queue_->scratch) {
        if (buffer.bytes > device().scratchLimit) buffer = {};
    }
    lock_.unlock();
    // A failure here is the queue's, and its owner meets it at the next blocking call.
    (waits_ ? api().Finish : api().Flush)(queue_->handle.get());
}

const Device& Launcher::device() const { return queue_->programs->device(); }

Kernel Launcher::kernel(const ProgramId& program, const char* name, size_t groupSize) {
    if (!queue_->inOrder) throw Unavailable();
    cl_program built = context_.overrides.breakPrograms
                           ? queue_->programs->get({"not OpenCL C", ""}, context_)
                           : queue_->programs->get(program, context_);
    const auto [entry, isNew] = queue_->kernels.try_emplace({built, name});
    Queue::CachedKernel& cached = entry->second;
    if (isNew) {
        cl_int status = CL_SUCCESS;
        cached.handle.reset(api().CreateKernel(built, name, &status));
        if (status == CL_SUCCESS) {
            status = api().GetKernelWorkGroupInfo(cached.handle.get(), device().id,
                                                  CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t),
                                                  &cached.maxGroupSize, nullptr);
        }
        if (status != CL_SUCCESS) {
            context_.warn(std::string("the OpenCL kernel ") + name + " is unusable on " +
                          device().name + " (status " + std::to_string(status) +
                          "); another kernel or the CPU takes over");
        }
    }
    // A driver may report less than the size that a kernel states. The trial of this program
    // decides.
    if (groupSize > cached.maxGroupSize && !(program.needsSm90a && cached.handle))
        throw Unavailable();
    return {cached.handle.get(), groupSize};
}

DevicePointer Launcher::scratch(int slot, int64_t bytes) {
    Queue::Buffer& buffer = queue_->scratch[slot];
    if (buffer.bytes < bytes) {
        // Launches that still use the old buffer keep it alive.
        buffer = {};
        buffer.handle.reset(api().CreateBuffer(queue_->programs->context(), CL_MEM_READ_WRITE,
                                               static_cast<size_t>(bytes), nullptr, nullptr));
        // A driver may put off finding the memory until it is used.
        const char zero = 0;
        if (!buffer.handle ||
            api().EnqueueFillBuffer(queue_->handle.get(), buffer.handle.get(), &zero, 1, 0, 1, 0,
                                    nullptr, nullptr) != CL_SUCCESS) {
            buffer = {};
            throw Unavailable();
        }
        buffer.bytes = bytes;
    }
    return {buffer.handle.get(), 0};
}

void Launcher::requireTrial(const ProgramId& program, const char* route,
                            const std::function<bool(Launcher&)>& trial) {
    const bool passed = queue_->programs->verdict(program, [&] {
        std::string fault = "got a known product wrong";
        try {
            auto queue = std::make_shared<Queue>();
            cl_int status = CL_SUCCESS;
            queue->handle.reset(
                api().CreateCommandQueue(queue_->programs->context(), device().id, 0, &status));
            check(status, "clCreateCommandQueue");
            queue->programs = queue_->programs;
            Launcher apart(context_, true, queue);
            if (trial(apart)) return true;
        } catch (const Error& error) {
            fault = std::string("failed: ") + error.what();
        }
        context_.warn(std::string("the route ") + route + " on " + device().name + " " + fault +
                      "; another takes over");
        return false;
    });
    if (!passed) throw Unavailable();
}

Owned<cl_mem> Launcher::upload(const void* data, size_t bytes) const {
    Owned<cl_mem> buffer(api().CreateBuffer(queue_->programs->context(), CL_MEM_COPY_HOST_PTR,
                                            bytes, const_cast<void*>(data), nullptr));
    if (!buffer) throw Unavailable();
    return buffer;
}

void Launcher::launch(const Arguments& arguments, int64_t groups, int64_t layers) {
    const Kernel& kernel = arguments.kernel();
    const size_t global[] = {static_cast<size_t>(groups) * kernel.groupSize,
                             static_cast<size_t>(layers)};
    const size_t local[] = {kernel.groupSize, 1};
    check(api().EnqueueNDRangeKernel(queue_->handle.get(), kernel.handle, 2, nullptr, global, local,
                                     0, nullptr, nullptr),
          "clEnqueueNDRangeKernel");
}

void Launcher::clear(cl_mem buffer, int64_t bytes) {
    const char zero = 0;
    check(api().EnqueueFillBuffer(queue_->handle.get(), buffer, &zero, 1, 0,
                                  static_cast<size_t>(bytes), 0, nullptr, nullptr),
          "clEnqueueFillBuffer");
}

void Launcher::read(cl_mem buffer, Range bytes, void* to) {
    check(api().EnqueueReadBuffer(queue_->handle.get(), buffer, CL_TRUE,
                                  static_cast<size_t>(bytes.begin), static_cast<size_t>(bytes.size),
                                  to, 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
}

std::optional<Path> Launcher::onBestClass(
    const std::function<Path(const DeviceClass&)>& attempt) const {
    const char* forced = context_.overrides.deviceClass;
    bool isReached = false;
    for (const DeviceClass& row : deviceTable()) {
        isReached = isReached || (forced && std::string_view(forced) == row.name);
        if (forced ? !isReached : !row.suits(device())) continue;
        try {
            return attempt(row);
        } catch (const Unavailable&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace xcore_kernels::ocl
