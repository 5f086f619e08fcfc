// Working memory that each thread keeps between calls.
#pragma once

#include <cstddef>
#include <cstdint>

namespace xcore_kernels {

// A lease on one of this thread's buffers, aligned to a cache line and not initialised. A request
// past the buffer's limit, or one made while the buffer is leased, gets memory that is not kept.
class Scratch {
public:
    enum Use {
        kTask,      // packed panels and unfinished sums
        kPartials,  // one result for each slice of a split sum
        kOverlap,   // stands in for one of an input and an output that overlap
        kWidened,   // blocks of a 32F product, in 64F
        kSorting,   // a second copy of a list
        kUseCount
    };
    static constexpr int64_t kKeptBytes[kUseCount] = {16 << 20, 4 << 20, 8 << 20, 2 << 20, 4 << 20};

    Scratch(Use use, int64_t bytes);
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    template <class T>
    T* as() const {
        return static_cast<T*>(buffer_->data);
    }

private:
    struct Buffer {
        void* data = nullptr;
        size_t bytes = 0;
        bool leased = false;

        void grow(size_t wanted);
        void release();
    };

    struct Cleaner;

    Buffer* buffer_;
    Buffer temporary_;
};

}  // namespace xcore_kernels
