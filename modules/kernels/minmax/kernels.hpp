// The SIMD kernels of a search. Ranges are of elements, in row-major order.
#pragma once

#include <cstdint>

#include "base/arithmetic.hpp"
#include "base/runs.hpp"
#include "minmax/summary.hpp"

namespace xcore_kernels::minmax {

struct Job {
    RunLayout layout;  // of the source and the mask
    Depth depth;
    const Request& request;
};

// Room for the locations of some ties, in a matrix of that width.
struct LocationList {
    Location* locations;
    int64_t size, columns;
};

struct Kernels {
    Summary (*summarize)(const Job& job, Range elements);
    // `bits` are a Candidate's.
    int64_t (*count)(const Job& job, Range elements, uint64_t bits);
    void (*list)(const Job& job, Range elements, uint64_t bits, const LocationList& list);
    const char* target;
};

Kernels kernelsFor(Depth depth, bool isMasked, bool skipsInfinities);

}  // namespace xcore_kernels::minmax
