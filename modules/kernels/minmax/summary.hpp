// What the back ends learn from a part of the array, and how the parts' findings combine.
#pragma once

#include <array>
#include <cstdint>

#include "minmax/minmax.hpp"

namespace xcore_kernels::minmax {

// The OpenCL kernels write the same fields.
struct Candidate {
    uint64_t bits = 0;  // of the element, in the low end
    // Indices in row-major order. Every tie of the part lies in [first, end), and if its location
    // was wanted, one is at `first`.
    int64_t first = 0, end = 0;

    bool exists() const { return end > first; }
};

using Summary = std::array<Candidate, 2>;  // by Side

// Of a float's infinity, which no larger magnitude but NaN's exceeds.
constexpr uint64_t infinityBits(Depth depth) {
    return depth == Depth::F16    ? 0x7C00
           : depth == Depth::BF16 ? 0x7F80
           : depth == Depth::F32  ? 0x7F80'0000
                                  : 0x7FF0'0000'0000'0000;
}

constexpr bool isUnsigned(Depth depth) {
    return depth == Depth::U8 || depth == Depth::U16 || depth == Depth::U32 ||
           depth == Depth::U64 || depth == Depth::Bool;
}

// A signed integer of the element's size that has the element's order. Both zeros give 0.
int64_t keyOf(Depth depth, uint64_t bits);

// The parts are consecutive, so that the first of equal candidates wins.
Summary merge(Depth depth, const Summary* parts, int64_t count);

// Sets all but the counts.
void report(Depth depth, const Summary& summary, Result& result);

// For lastPath().
inline const char* routeOf(const Request& request) {
    if (request.list) return "all";
    return request.locates[kMin] || request.locates[kMax] ? "first" : "values";
}

}  // namespace xcore_kernels::minmax
