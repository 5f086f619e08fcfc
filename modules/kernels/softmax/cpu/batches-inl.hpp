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
#include "softmax/cpu/measures-inl.hpp"
#include "softmax/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

namespace batching = softmax::cpu::tuning;

// Out of line, so that each loop is compiled once.
template <class As, bool KeepsExps, class T>
HWY_NOINLINE void measureAs(const Slices<T>& slices, Exps<T> exps, T* max, T* sum) {
    As::template measure<KeepsExps>(Slices<T>(slices), exps, max, sum);
}

template <class As, class T>
void measureInto(const Slices<T>& slices, T* max, T* sum) {
    if (slices.dst)
        return measureAs<As, true>(slices, Exps<T>{slices.dst, slices.dstStep}, max, sum);
    measureAs<As, false>(slices, Exps<T>{}, max, sum);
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
HWY_INLINE void normalizeBatch(softmax::Function function, Slices<T> batch, Exps<T> exps) {
    alignas(kCacheLineBytes) T max[batching::kMaxBatch], sum[batching::kMaxBatch];
    if (function == softmax::Function::Softmax) {
        measureAs<As, true>(batch, exps, max, sum);
        finishSums(function, batch.count, max, sum);
        batch.src = exps.data;
        batch.srcStep = exps.step;
        return emitAs<As>(Emission::Scale, batch, max, sum);
    }
    T* const dst =
        function == softmax::Function::LogSumExp ? std::exchange(batch.dst, nullptr) : nullptr;
    measureAs<As, false>(batch, Exps<T>{}, max, sum);
    finishSums(function, batch.count, max, sum);
    if (!dst) return emitAs<As>(Emission::Shift, batch, max, sum);
    for (int64_t i = 0; i < batch.count; ++i) dst[i * As::sliceStep(batch.dstStep)] = sum[i];
}

template <class As, class T>
HWY_INLINE void normalizeInBatches(softmax::Function function, const Slices<T>& slices,
                                   int64_t most, Exps<T> exps) {
    for (int64_t first = 0; first < slices.count; first += most) {
        normalizeBatch<As>(
            function,
            Slices<T>{slices.src + first * As::sliceStep(slices.srcStep),
                      slices.dst + first * As::sliceStep(slices.dstStep), slices.length,
                      std::min(most, slices.count - first), slices.srcStep, slices.dstStep},
            exps);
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
void normalizeColumns(softmax::Function function, const Slices<T>& slices, T* scratch) {
    constexpr int64_t kUnit = batching::kMinBatchColumnBytes / sizeof(T);
    const int64_t most = roundUp(batchFor<T>(slices.length), kUnit);
    // An odd number of cache lines, so that a column's do not share a set.
    normalizeInBatches<AsColumns>(function, slices, most,
                                  Exps<T>{scratch, most + kCacheLineBytes / int64_t{sizeof(T)}});
}

// Between gapless rows of a few elements and columns that are `step` apart.
template <int Length, class T>
HWY_INLINE int64_t deinterleave(const T* rows, int64_t count, T* columns, int64_t step) {
    const hn::ScalableTag<T> d;
    int64_t at = 0;
    for (hn::Vec<decltype(d)> a, b, c, e; at + lanesOf(d) <= count; at += lanesOf(d)) {
        if constexpr (Length == 2) hn::LoadInterleaved2(d, rows + 2 * at, a, b);
        if constexpr (Length == 3) hn::LoadInterleaved3(d, rows + 3 * at, a, b, c);
        if constexpr (Length == 4) hn::LoadInterleaved4(d, rows + 4 * at, a, b, c, e);
        hn::StoreU(a, d, columns + at);
        hn::StoreU(b, d, columns + step + at);
        if constexpr (Length > 2) hn::StoreU(c, d, columns + 2 * step + at);
        if constexpr (Length > 3) hn::StoreU(e, d, columns + 3 * step + at);
    }
    return at;
}

template <int Length, class T>
HWY_INLINE int64_t interleave(const T* columns, int64_t step, int64_t count, T* rows) {
    const hn::ScalableTag<T> d;
    int64_t at = 0;
    for (; at + lanesOf(d) <= count; at += lanesOf(d)) {
        const T* from = columns + at;
        const auto a = hn::LoadU(d, from), b = hn::LoadU(d, from + step);
        if constexpr (Length == 2) {
            hn::StoreInterleaved2(a, b, d, rows + 2 * at);
        } else if constexpr (Length == 3) {
            hn::StoreInterleaved3(a, b, hn::LoadU(d, from + 2 * step), d, rows + 3 * at);
        } else {
            hn::StoreInterleaved4(a, b, hn::LoadU(d, from + 2 * step),
                                  hn::LoadU(d, from + 3 * step), d, rows + 4 * at);
        }
    }
    return at;
}

template <int Length, class T>
HWY_INLINE void normalizeAsColumns(softmax::Function function, const Slices<T>& slices,
                                   T* columns) {
    constexpr int64_t kStep = batching::kMaxBatch;
    const int64_t results = function == softmax::Function::LogSumExp ? 1 : Length;
    for (int64_t first = 0; first < slices.count; first += kStep) {
        const int64_t count = std::min(kStep, slices.count - first);
        const T* src = slices.src + first * slices.srcStep;
        T* dst = slices.dst + first * slices.dstStep;
        for (int64_t row =
                 slices.srcStep == Length ? deinterleave<Length>(src, count, columns, kStep) : 0;
             row < count; ++row) {
            for (int i = 0; i < Length; ++i)
                columns[i * kStep + row] = src[row * slices.srcStep + i];
        }
        normalizeBatch<AsColumns>(function,
                                  Slices<T>{columns, columns, Length, count, kStep, kStep},
                                  Exps<T>{columns, kStep});
        const bool isGapless = results == Length && slices.dstStep == Length;
        for (int64_t row = isGapless ? interleave<Length>(columns, kStep, count, dst) : 0;
             row < count; ++row) {
            for (int i = 0; i < results; ++i)
                dst[row * slices.dstStep + i] = columns[i * kStep + row];
        }
    }
}

template <class T>
void normalizeShortRows(softmax::Function function, const Slices<T>& slices, T* scratch) {
    if (slices.length == 2) return normalizeAsColumns<2>(function, slices, scratch);
    if (slices.length == 3) return normalizeAsColumns<3>(function, slices, scratch);
    normalizeAsColumns<4>(function, slices, scratch);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
