#include "gemm/gemm.hpp"

#include "call.hpp"
#include "report.hpp"

namespace xcore_hal {
namespace {

namespace gemm = kernels::gemm;

// OpenCV's own loops sum 32F in 64F, and callers have come to need that of small products. With
// LAPACK it gives that up from 100 rows on, so no caller can count on it for large ones.
bool needsDoubleSums(const Gemm& call, const gemm::Plan& plan) {
    const bool isUnrolledInFloat = plan.flags == 0 && call.channels == 1 && plan.k >= 2 &&
                                   plan.k <= 4 && (plan.k == plan.m || plan.k == plan.n);
    if (isUnrolledInFloat) return false;
    const double operations = static_cast<double>(plan.m * plan.n) * static_cast<double>(plan.k);
    const bool isSmall = operations < 1e6 || std::max(plan.m, plan.n) < 100;
    return call.aRows < 100 || (!call.openCvHasLapack && isSmall);
}

}  // namespace

void multiply(const Threads& threads, const Gemm& call) {
    const kernels::ElementType type{kernels::kOpenCvDepths[call.depth], call.channels};
    const int flags = call.flags & (gemm::kTransposeA | gemm::kTransposeB | gemm::kTransposeC);
    const bool turnsA = (flags & gemm::kTransposeA) != 0;
    const int m = turnsA ? call.aCols : call.aRows, k = turnsA ? call.aRows : call.aCols;
    const auto describeTurned = [&](const void* data, size_t step, int rows, int cols, int flag,
                                    kernels::ArrayView& view) {
        const bool turns = (flags & flag) != 0;
        describe(data, step, turns ? cols : rows, turns ? rows : cols, type, view);
    };

    gemm::Inputs inputs;
    kernels::ArrayView dst;
    describe(call.a, call.aStep, call.aRows, call.aCols, type, inputs.a);
    describeTurned(call.b, call.bStep, k, call.dCols, gemm::kTransposeB, inputs.b);
    if (call.c) describeTurned(call.c, call.cStep, m, call.dCols, gemm::kTransposeC, inputs.c);
    describe(call.d, call.dStep, m, call.dCols, type, dst);

    gemm::Plan plan = gemm::plan(inputs, call.alpha, call.beta, flags);
    plan.sumsInDouble = needsDoubleSums(call, plan);
    gemm::run(LentPool(threads).context(), plan, inputs, dst);
    count(kProduct);
}

}  // namespace xcore_hal
