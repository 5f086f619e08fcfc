#include "base/cache.hpp"

#include <algorithm>

#ifdef __linux__
#include <unistd.h>
#endif

namespace xcore_kernels {

int64_t level2CacheBytes() {
    static const int64_t bytes = [] {
        int64_t reported = 0;
#ifdef _SC_LEVEL2_CACHE_SIZE
        reported = sysconf(_SC_LEVEL2_CACHE_SIZE);
#endif
        constexpr int64_t kTypical = 512 << 10;
        // Larger ones are usually shared by a cluster of cores.
        return reported > 0 ? std::clamp<int64_t>(reported, 256 << 10, 2 << 20) : kTypical;
    }();
    return bytes;
}

}  // namespace xcore_kernels
