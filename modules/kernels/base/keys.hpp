// The order and the value of an element of any depth, from its bits.
#pragma once

#include <cstdint>

#include "base/element_type.hpp"

namespace xcore_kernels {

constexpr uint64_t signBit(Depth depth) { return uint64_t{1} << (8 * bytesOf(depth) - 1); }

// Of a float's infinity, which no larger magnitude but NaN's exceeds.
constexpr uint64_t infinityBits(Depth depth) {
    return depth == Depth::F16    ? 0x7C00
           : depth == Depth::BF16 ? 0x7F80
           : depth == Depth::F32  ? 0x7F80'0000
                                  : 0x7FF0'0000'0000'0000;
}

// The bits of the largest magnitude that a search does not leave out.
constexpr uint64_t largestMagnitude(Depth depth, bool skipsInfinities) {
    return infinityBits(depth) - (skipsInfinities ? 1 : 0);
}

constexpr bool isUnsigned(Depth depth) {
    return depth == Depth::U8 || depth == Depth::U16 || depth == Depth::U32 ||
           depth == Depth::U64 || depth == Depth::Bool;
}

// A signed integer of the element's size that has the element's order. Both zeros give 0.
constexpr int64_t keyOf(Depth depth, uint64_t bits) {
    const uint64_t sign = signBit(depth);
    if (isFloat(depth)) return static_cast<int64_t>((bits & sign) != 0 ? sign - bits : bits);
    return static_cast<int64_t>((isUnsigned(depth) ? bits : bits ^ sign) - sign);
}

// The nearest double, for any bits but a NaN's.
double valueOf(Depth depth, uint64_t bits);

}  // namespace xcore_kernels
