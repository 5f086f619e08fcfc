// The best k elements of each slice along an axis. The contract is in doc/topk.md.
#pragma once

#include <cstdint>
#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"

namespace xcore_kernels::topk {

enum Flags { kSmallest = 1 };

struct Request {
    int k;
    int axis = -1;  // as numpy counts; several channels are one more axis, the last
    int flags = 0;
    int hiddenAxes = 0;  // leading ones of size 1, which the user's array does not have
};

// Both outputs have the source's shape, but for `axis`, which has size k.
struct Plan {
    int k;
    int axis;  // of the source's view, or one past them for its channels
    int flags;
    ElementType valueType, indexType;
};

// Either may be absent, with no dimensions.
struct Outputs {
    ArrayView values, indices;
};

// Throws Error unless the source has such an axis, and k elements along it.
Plan plan(const ArrayView& src, const Request& request);

// Only an adapter can see that both outputs are the same object, before it is allocated.
[[noreturn]] void failOnOneOutputArray();

// Computes where the outputs live, which is where the source must live too. Returns nothing, with
// them unwritten, if a device cannot do it; the host always can. Throws Error if they overlap.
std::optional<Path> run(const Context& context, const Plan& plan, const ArrayView& src,
                        const Outputs& outputs);

}  // namespace xcore_kernels::topk
