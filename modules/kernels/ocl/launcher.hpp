// One call's exclusive use of a queue, with the kernels and scratch buffers cached for it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/context.hpp"
#include "ocl/api.hpp"
#include "ocl/device_pointer.hpp"
#include "ocl/device_table.hpp"
#include "ocl/programs.hpp"

namespace xcore_kernels::ocl {

struct Kernel {
    cl_kernel handle;
    size_t groupSize;
};

// Fills a kernel's arguments in order.
class Arguments {
public:
    explicit Arguments(const Kernel& kernel) : kernel_(kernel) {}

    template <class Value>
    Arguments& add(Value value) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): a cl_mem is passed as a pointer's bytes
        return addBytes(&value, sizeof(value));
    }
    Arguments& addBytes(const void* value, size_t bytes) {
        check(api().SetKernelArg(kernel_.handle, next_++, bytes, value), "clSetKernelArg");
        return *this;
    }
    // As a double or a float.
    Arguments& addReal(double value, bool isDouble) {
        return isDouble ? add(value) : add(static_cast<float>(value));
    }
    const Kernel& kernel() const { return kernel_; }

private:
    Kernel kernel_;
    cl_uint next_ = 0;
};

// Threads may share a queue, and with it the cached kernels' arguments and the scratch, so a
// Launcher holds the queue's lock. The queue's order then keeps calls apart on the device.
class Launcher {
public:
    static constexpr int kScratchSlots = 4;

    // With `waits`, the destructor returns only when the queue has finished.
    Launcher(const Context& context, bool waits);
    ~Launcher();
    Launcher(const Launcher&) = delete;
    Launcher& operator=(const Launcher&) = delete;

    const Device& device() const;

    // These two throw Unavailable. Scratch past the device's limit is freed when the call ends.
    Kernel kernel(const ProgramId& program, const char* name, size_t groupSize);
    DevicePointer scratch(int slot, int64_t bytes);

    // Runs `trial` the first time that the program is asked about, on a queue of its own, so that
    // it waits for none of the caller's work. A failure is logged, and throws Unavailable each
    // time.
    // An Unavailable from the trial, as for want of memory, is no verdict.
    void requireTrial(const ProgramId& program, const char* route,
                      const std::function<bool(Launcher&)>& trial);

    template <class T>
    Owned<cl_mem> upload(const std::vector<T>& values) const {
        return upload(values.data(), values.size() * sizeof(T));
    }

    // Runs `groups` work-groups, `layers` times over; a layer's index is get_group_id(1).
    void launch(const Arguments& arguments, int64_t groups, int64_t layers = 1);

    void clear(cl_mem buffer, int64_t bytes);

    // Waits for all that was launched.
    void read(cl_mem buffer, Range bytes, void* to);

    // Returns attempt(row) for the first row of the device table that suits the device and does
    // not throw Unavailable; each later row asks less of it.
    std::optional<Path> onBestClass(const std::function<Path(const DeviceClass&)>& attempt) const;

private:
    struct Queue;
    static std::shared_ptr<Queue> find(cl_command_queue handle);
    Launcher(const Context& context, bool waits, std::shared_ptr<Queue> queue);
    Owned<cl_mem> upload(const void* data, size_t bytes) const;

    const Context& context_;
    bool waits_;
    std::shared_ptr<Queue> queue_;
    std::unique_lock<std::mutex> lock_;
};

}  // namespace xcore_kernels::ocl
