// The places where an accumulation can run.
#pragma once

#include <optional>

#include "accumulate/accumulate.hpp"

namespace xcore_kernels::accumulate {

// Their order in a RunLayout, here and in the OpenCL kernel.
enum Operand { kDst, kSrc, kFactor, kMask, kOperandCount };

// None but `factor` and `mask` is empty. A square has no factor of its own.
struct Views {
    const ArrayView &dst, &src, &factor, &mask;

    const char* route() const { return mask.empty() ? "plain" : "masked"; }
};

std::optional<Path> runOnCpu(const Context& context, const Plan& plan, const Views& views);
std::optional<Path> runOnOpenCl(const Context& context, const Plan& plan, const Views& views);

}  // namespace xcore_kernels::accumulate
