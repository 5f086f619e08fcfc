// Rounding of non-negative sizes.
#pragma once

#include <cstdint>

namespace xcore_kernels {

constexpr int64_t divideUp(int64_t size, int64_t unit) { return (size + unit - 1) / unit; }

constexpr int64_t roundUp(int64_t size, int64_t unit) { return divideUp(size, unit) * unit; }

// The length, a multiple of `unit`, that cuts `size` into the fewest even blocks of about `limit`.
constexpr int64_t evenBlock(int64_t size, int64_t limit, int64_t unit) {
    return roundUp(size <= limit ? size : divideUp(size, divideUp(size, limit)), unit);
}

struct Range {
    int64_t begin, size;

    constexpr int64_t end() const { return begin + size; }
};

// Block `index` of `total` items cut into blocks of `length`.
constexpr Range blockOf(int64_t total, int64_t length, int64_t index) {
    const int64_t begin = index * length;
    return {begin, total - begin < length ? total - begin : length};
}

}  // namespace xcore_kernels
