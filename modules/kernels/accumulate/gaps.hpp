// Finds the parts of a mask that are worth stepping over.
#pragma once

#include <cstdint>
#include <cstring>

#include "base/arithmetic.hpp"

namespace xcore_kernels::accumulate {

// A gap is whole blocks of zeros, counted from the start of a run.
class Gaps {
public:
    explicit Gaps(int64_t elementBytes)
        : block_(roundUp(divideUp(kMinBlockBytes, elementBytes), kGrain)) {}

    // Memory is fetched ahead across short gaps, so stepping over only a few is slower.
    bool prevailIn(const uint8_t* mask, int64_t length) const {
        int64_t allowance = length / 5;
        for (int64_t at = 0; at + block_ <= length && allowance >= 0; at += block_)
            allowance -= isGap(mask + at) ? 0 : block_;
        return allowance >= 0 && length >= block_;
    }

    // The first elements from `at` on that lie between gaps.
    Range nextSelected(const uint8_t* mask, int64_t at, int64_t length) const {
        while (at + block_ <= length && isGap(mask + at)) at += block_;
        int64_t end = at + block_;
        while (end + block_ <= length && !isGap(mask + end)) end += block_;
        return {at, (end + block_ <= length ? end : length) - at};
    }

private:
    static constexpr int64_t kMinBlockBytes = 512;  // of dst
    static constexpr int64_t kGrain = 16;

    bool isGap(const uint8_t* mask) const {
        uint64_t words[kGrain / 8] = {};
        for (int64_t i = 0; i < block_ && (words[0] | words[1]) == 0; i += kGrain)
            std::memcpy(words, mask + i, kGrain);
        return (words[0] | words[1]) == 0;
    }

    int64_t block_;
};

}  // namespace xcore_kernels::accumulate
