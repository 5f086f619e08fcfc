// The SIMD kernels of one target and depth.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/arithmetic.hpp"
#include "topk/backends.hpp"

namespace xcore_kernels::topk {

// Measured on Zen 5. None changes a result.
namespace tuning {
constexpr int kMaxLaneK = 16;  // with a lane for each slice, the work grows with k
constexpr int64_t kMaxShortRow = 512, kMaxShortRowForOne = 48;
constexpr int kGroupVectors = 8;         // of a long row, which are passed over by their best alone
constexpr int64_t kCountedVectors = 12;  // a longer list is sorted in buckets
constexpr int64_t kMinColumns = 4, kMinShortRows = 4;
constexpr int64_t kCachedBytes = 16 << 10;  // of each buffer, so that they stay in L1 together
}  // namespace tuning

// Evenly spaced slices. Steps count bytes, and an absent output is null.
struct Slices {
    struct Array {
        std::byte* data;
        int64_t sliceStep, step;

        std::byte* at(int64_t slice, int64_t index) const {
            return data + slice * sliceStep + index * step;
        }
    };

    Array src, values, indices;
    int64_t count, length, k;
};

// The entries that Kernels::collect needs.
constexpr int64_t roomFor(int64_t k) { return 2 * k + 16 + 64; }

struct Kernels {
    // For neighbouring slices without gaps between them, and for those without gaps in them.
    void (*columns)(const Ranking& ranking, const Slices& slices);
    void (*shortRows)(const Ranking& ranking, const Slices& slices);
    void (*rows)(const Ranking& ranking, const Slices& slices);

    // Lists the best k of those elements of a row in order, or all if there are fewer.
    void (*collect)(const Ranking& ranking, const std::byte* row, Range part, int64_t k,
                    Ranked* list);
    void (*write)(const Slices& slices, int64_t slice, const Ranked* list);

    const char* target;
};

Kernels activeKernels(const Ranking& ranking);

}  // namespace xcore_kernels::topk
