#include "base/scratch.hpp"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace xcore_kernels {
namespace {

constexpr size_t kPageBytes = size_t{4} << 10;
constexpr size_t kHugePageBytes = size_t{2} << 20;

// A packed panel on small pages lands unevenly in the physically indexed L2 and evicts itself.
size_t granuleFor(size_t bytes) {
    return bytes >= kHugePageBytes / 8 ? kHugePageBytes : kPageBytes;
}

}  // namespace

void Scratch::Buffer::grow(size_t wanted) {
    release();
    const size_t granule = granuleFor(wanted);
    const size_t rounded = (wanted + granule - 1) / granule * granule;
    data = ::operator new (rounded, std::align_val_t{granuleFor(rounded)});
    bytes = rounded;
#ifdef MADV_HUGEPAGE
    if (granule == kHugePageBytes) madvise(data, bytes, MADV_HUGEPAGE);
#endif
}

void Scratch::Buffer::release() {
    if (!data) return;
    ::operator delete (data, std::align_val_t{granuleFor(bytes)});
    data = nullptr;
    bytes = 0;
}

// Frees a thread's buffers when it ends. Destructors that run later may still call in, so the
// buffers outlive this and stay marked as leased.
struct Scratch::Cleaner {
    Buffer* kept;

    ~Cleaner() {
        for (int use = 0; use < kUseCount; ++use) {
            kept[use].release();
            kept[use].leased = true;
        }
    }
};

Scratch::Scratch(Use use, int64_t bytes) {
    thread_local Buffer kept[kUseCount];
    buffer_ = &kept[use];
    if (buffer_->leased || bytes > kKeptBytes[use]) buffer_ = &temporary_;
    const auto wanted = static_cast<size_t>(std::max<int64_t>(bytes, 1));
    if (buffer_->bytes < wanted) {
        thread_local const Cleaner cleaner{kept};
        buffer_->grow(wanted);
    }
    buffer_->leased = true;
}

Scratch::~Scratch() {
    buffer_->leased = false;
    temporary_.release();
}

}  // namespace xcore_kernels
