// Shares a batch among threads, by whole products if there are enough of them.
#include <algorithm>

#include "base/copy.hpp"
#include "gemm/cpu/multiply.hpp"
#include "gemm/cpu/shallow.hpp"
#include "gemm/cpu/share.hpp"
#include "gemm/cpu/small.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

// Long sums into a few columns may be quicker as dot products.
template <class T>
bool suitsSmallBatch(const Product<T*>& product, int64_t lanes) {
    const int64_t width = product.n * product.parts;
    return product.k > 0 &&
           std::max({product.m * product.parts, width, product.k}) <= tuning::kMaxPlainSide &&
           (2 * width > lanes || product.k < tuning::kMinBatchedDotDepth) && !needsStaging(product);
}

template <class T>
Path multiplyAll(const Context& context, const Batch& batch) {
    const Kernels<T>& kernels = activeKernels<T>();
    const Product<T*> first = batch.first<T, T*>();
    if (batch.count() == 1) return *multiply(context, first);

    const bool areSmall = !context.overrides.route && suitsSmallBatch(first, kernels.lanes);
    const auto vectors =
        static_cast<double>(first.m * first.parts * kernels.vectorsIn(first.n * first.parts));
    const Team::Work each =
        workOf(first, tuning::kProductCycles +
                          vectors * (tuning::kTransferCycles +
                                     static_cast<double>(first.k) * tuning::kMultiplyAddCycles));
    const auto count = static_cast<double>(batch.count());
    const Team team(context, {each.cycles * count, each.bytes * count});

    const auto multiplyPart = [&](const Context& by, Range part) {
        batch.forEachRun<T, T*>(part, [&](const Product<T*>& product, const Repeats& repeats) {
            if (!areSmall) return multiplyRepeats(by, product, repeats);
            if (product.n * product.parts < tuning::kMinBatchedShallowVectors * kernels.lanes ||
                !isShallow(kernels, product))
                return multiplySmallRepeats(kernels, product, false, repeats);
            for (int64_t i = 0; i < repeats.count; ++i)
                multiplyShallow(kernels, repeats.at(product, i));
        });
    };
    if (areSmall || batch.count() % team.size() == 0 || batch.count() >= 4 * team.size()) {
        const Context alone{callingThreadOnly(), context.overrides, context.warn};
        team.forEachBlock(batch.count(), 1, [&](Range part) { multiplyPart(alone, part); });
    } else {
        multiplyPart(context, {0, batch.count()});
    }
    return {"cpu", areSmall ? "smallbatch" : "batch", kernels.target};
}

}  // namespace

Path multiplyBatch(const Context& context, Batch& batch, Depth depth) {
    const Scratch copies(Scratch::kOverlap, batch.scratchBytes());
    return batch.run(
        copies.as<void>(), nullptr,
        [&](const ArrayView& from, const ArrayView& to) { copyElements(context, from, to); },
        [&] {
            return depth == Depth::F32 ? multiplyAll<float>(context, batch)
                                       : multiplyAll<double>(context, batch);
        });
}

}  // namespace xcore_kernels::gemm::cpu
