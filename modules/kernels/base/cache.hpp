// What blocking needs to know of the CPU's caches.
#pragma once

#include <cstdint>

namespace xcore_kernels {

constexpr int64_t kCacheLineBytes = 64;

// The second-level cache that one core can count on.
int64_t level2CacheBytes();

// A hint, safe at any address. Highway's Prefetch fills the first level too, which the data in use
// needs for itself.
inline void prefetchToLevel2([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
    // Without a side effect, GCC deletes calls of functions that only prefetch.
    __asm__ volatile("");
#endif
}

}  // namespace xcore_kernels
