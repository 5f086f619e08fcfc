// The SIMD kernels of accumulation.
#pragma once

#include "accumulate/backends.hpp"
#include "base/arithmetic.hpp"
#include "base/runs.hpp"

namespace xcore_kernels::accumulate {

struct Job {
    RunLayout layout;  // in the order of Operand, with no input that the output clobbers
    const Plan& plan;
};

struct Kernel {
    void (*update)(const Job& job, Range elements);
    const char* target;
};

Kernel kernelFor(Depth src, const Plan& plan, bool isMasked);

}  // namespace xcore_kernels::accumulate
