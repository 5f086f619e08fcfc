// dst = alpha * op(src1) * op(src2) + beta * op(src3). The contract is in doc/gemm.md.
#pragma once

#include <cstdint>
#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"

namespace xcore_kernels::gemm {

enum Flags { kTransposeA = 1, kTransposeB = 2, kTransposeC = 4 };

// C may be one row or one column, which then stands for all of them.
struct Inputs {
    ArrayView a, b, c;
    const char *aName = "src1", *bName = "src2";
};

struct Plan {
    ElementType type;
    int64_t m, n, k;     // the output is m x n
    double alpha, beta;  // narrowed to the type, and zero where a term is absent
    int flags;
    bool sumsInDouble = false;  // for 32F on the host, as OpenCV's own loops do

    bool readsFactors() const { return alpha != 0; }
    bool readsC() const { return beta != 0; }
};

// Checks types, shapes and flags, and throws Error if they do not make a product.
Plan plan(const Inputs& inputs, double alpha, double beta, int flags);

// Computes where `dst` lives, which is where every input that the plan reads must live too.
// Returns nothing, with `dst` unwritten, if a device cannot do it; the host always can.
std::optional<Path> run(const Context& context, const Plan& plan, const Inputs& inputs,
                        const ArrayView& dst);

}  // namespace xcore_kernels::gemm
