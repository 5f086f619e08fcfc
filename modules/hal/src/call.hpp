// The hooks' arguments as the kernels take them.
#pragma once

#include <xcore_hal/hal.hpp>

#include "base/array_view.hpp"
#include "base/parallel.hpp"

namespace xcore_hal {

namespace kernels = xcore_kernels;

class LentPool final : public kernels::ThreadPool {
public:
    explicit LentPool(const Threads& threads) : threads_(threads) {}

    int threadCount() const override { return threads_.count(); }
    void run(int count, Task task, const void* state) const override {
        threads_.run(count, task, state);
    }

    // Only a device has anything to warn of.
    kernels::Context context() const {
        static constexpr kernels::Overrides kNone;
        return {*this, kNone, nullptr};
    }

private:
    const Threads& threads_;
};

// As for a Mat, a step of 0 means that there are no gaps.
inline void describe(const void* data, size_t step, int rows, int cols, kernels::ElementType type,
                     kernels::ArrayView& view) {
    view.type = type;
    view.dims = 2;
    view.shape[0] = rows;
    view.shape[1] = cols;
    view.strides[0] = step == 0 ? int64_t{cols} * type.bytes() : static_cast<int64_t>(step);
    view.strides[1] = type.bytes();
    view.host = const_cast<void*>(data);
}

}  // namespace xcore_hal
