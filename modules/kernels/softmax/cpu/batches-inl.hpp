// All the passes, on batches of slices that stay in the cache between them.
#if defined(XCORE_SOFTMAX_BATCHES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_BATCHES_INL
#undef XCORE_SOFTMAX_BATCHES_INL
#else
#define XCORE_SOFTMAX_BATCHES_INL
#endif

#include <algorithm>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/cache.hpp"
#include "base/transpose-inl.hpp"
#include "softmax/cpu/measures-inl.hpp"
#include "softmax/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

namespace batching = softmax::cpu::tuning;

// Out of line, so that each loop is compiled once.
template <class As, bool KeepsExps, class T>
HWY_NOINLINE void measureAs(const Slices<T>& slices, Exps<T> exps, const Ahead<T>& ahead, T* max,
                            T* sum) {
    As::template measure<KeepsExps>(Slices<T>(slices), exps, ahead, max, sum);
}

template <class As, class T>
void measureInto(const Slices<T>& slices, T* max, T* sum) {
    const Ahead<T> ahead = aheadOf(slices, As::leadOf(slices));
    if (slices.dst)
        return measureAs<As, true>(slices, Exps<T>{slices.dst, slices.dstStep}, ahead, max, sum);
    measureAs<As, false>(slices, Exps<T>{}, ahead, max, sum);
}

template <class As, class T>
HWY_NOINLINE void emitAs(Emission emission, const Slices<T>& given, const T* max,
                         const T* coefficient) {
    const Slices<T> slices = given;
    if (emission == Emission::Scale)
        return As::template emit<Emission::Scale>(slices, max, coefficient);
    if (emission == Emission::Shift)
        return As::template emit<Emission::Shift>(slices, max, coefficient);
    As::template emit<Emission::Exp>(slices, max, coefficient);
}

// Each pass is over the whole batch, so that one slice's divisions and horizontal sums do not hold
// up the next.
template <class As, class T>
HWY_INLINE void normalizeBatch(softmax::Function function, Slices<T> batch, Exps<T> exps,
                               const Ahead<T>& ahead) {
    alignas(kCacheLineBytes) T max[batching::kMaxBatch], sum[batching::kMaxBatch];
    if (function == softmax::Function::Softmax) {
        measureAs<As, true>(batch, exps, ahead, max, sum);
        finishSums(function, batch.count, max, sum);
        batch.src = exps.data;
        batch.srcStep = exps.step;
        return emitAs<As>(Emission::Scale, batch, max, sum);
    }
    measureAs<As, false>(batch, Exps<T>{}, ahead, max, sum);
    finishSums(function, batch.count, max, sum);
    if (function == softmax::Function::LogSoftmax)
        return emitAs<As>(Emission::Shift, batch, max, sum);
    for (int64_t i = 0; i < batch.count; ++i) batch.dst[i * As::sliceStep(batch.dstStep)] = sum[i];
}

template <class As, class T>
HWY_INLINE void normalizeInBatches(softmax::Function function, const Slices<T>& slices,
                                   int64_t most, Exps<T> exps) {
    for (int64_t first = 0; first < slices.count; first += most) {
        const Slices<T> batch{slices.src + first * As::sliceStep(slices.srcStep),
                              slices.dst + first * As::sliceStep(slices.dstStep),
                              slices.length,
                              std::min(most, slices.count - first),
                              slices.srcStep,
                              slices.dstStep};
        Ahead<T> ahead = aheadOf(batch, As::leadOf(batch));
        if (function == softmax::Function::LogSumExp)
            ahead = {ahead.src, ahead.src, ahead.srcStep, ahead.srcStep};
        normalizeBatch<As>(function, batch, exps, ahead);
    }
}

template <class T>
HWY_INLINE int64_t batchFor(int64_t length) {
    constexpr int kScalars = batching::kBatchBytes / sizeof(T);
    return std::clamp<int64_t>(kScalars / static_cast<int>(std::max<int64_t>(length, 1)), 1,
                               batching::kMaxBatch);
}

template <class T>
void normalizeRows(softmax::Function function, const Slices<T>& slices, T* scratch) {
    const int64_t step = roundUp(slices.length, lanesOf(hn::ScalableTag<T>()));
    normalizeInBatches<AsRows>(function, slices, batchFor<T>(step), Exps<T>{scratch, step});
}

template <class T>
HWY_INLINE int64_t columnBatchFor(int64_t length) {
    return roundUp(batchFor<T>(length), batching::kMinBatchColumnBytes / sizeof(T));
}

// One cache line more, so that a column's do not share a set.
template <class T>
constexpr int64_t paddedStep(int64_t columns) {
    return columns + kCacheLineBytes / int64_t{sizeof(T)};
}

template <class T>
void normalizeColumns(softmax::Function function, const Slices<T>& slices, T* scratch) {
    const int64_t lanes = lanesOf(hn::ScalableTag<T>());
    int64_t most = std::min(columnBatchFor<T>(slices.length), roundUp(slices.count, lanes));
    // The route was chosen for one plane's columns, but the planes may lie side by side.
    while (slices.length * paddedStep<T>(most) * int64_t{sizeof(T)} > batching::kScratchBytes)
        most -= lanes;
    normalizeInBatches<AsColumns>(function, slices, most, Exps<T>{scratch, paddedStep<T>(most)});
}

template <class T>
HWY_INLINE LaneRows<hwy::MakeUnsigned<T>> laneRowsOf(const T* data, int64_t step) {
    return {reinterpret_cast<char*>(const_cast<T*>(data)), step * int64_t{sizeof(T)}};
}

// As columns, they fill the vectors and need no horizontal sums.
template <class T>
void normalizeShortRows(softmax::Function function, const Slices<T>& slices, T* columns) {
    const int64_t most = columnBatchFor<T>(slices.length), step = paddedStep<T>(most);
    for (int64_t first = 0; first < slices.count; first += most) {
        const int64_t count = std::min(most, slices.count - first);
        const T* src = slices.src + first * slices.srcStep;
        T* const dst = slices.dst + first * slices.dstStep;
        transposeLanes(laneRowsOf(src, slices.srcStep), laneRowsOf(columns, step), count,
                       slices.length);
        // Gapless rows cover the same bytes as columns that are `count` apart.
        normalizeBatch<AsColumns>(function,
                                  Slices<T>{columns, columns, slices.length, count, step, step},
                                  Exps<T>{columns, step},
                                  Ahead<T>{src + count * slices.srcStep, dst, count,
                                           function == softmax::Function::LogSumExp ? 0 : count});
        if (function == softmax::Function::LogSumExp) {
            for (int64_t row = 0; row < count; ++row) dst[row * slices.dstStep] = columns[row];
        } else {
            transposeLanes(laneRowsOf(columns, step), laneRowsOf(dst, slices.dstStep),
                           slices.length, count);
        }
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
