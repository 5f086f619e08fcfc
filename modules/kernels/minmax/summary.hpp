// What the back ends learn from a part of the array, and how the parts' findings combine.
#pragma once

#include <array>
#include <cstdint>

#include "base/keys.hpp"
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
