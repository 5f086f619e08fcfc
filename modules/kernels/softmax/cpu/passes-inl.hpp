// The passes over slices, as rows and as columns.
#if defined(XCORE_SOFTMAX_PASSES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_PASSES_INL
#undef XCORE_SOFTMAX_PASSES_INL
#else
#define XCORE_SOFTMAX_PASSES_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <limits>

#include "softmax/cpu/exp-inl.hpp"
#include "softmax/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

using softmax::cpu::Emission;
using softmax::cpu::Slices;

// Where a pass leaves its exponentials, in the layout of the slices.
template <class T>
struct Exps {
    T* data;
    int64_t step;
};

// Arithmetic limits the pass that computes exp, and memory the other two, so it fetches for them:
// the source's next slices, and the place of these ones' results. It is in the layout of the
// slices.
template <class T>
struct Ahead {
    const T *src, *dst;
    int64_t srcStep, dstStep;
};

// The next slices start `lead` scalars after these.
template <class T>
HWY_INLINE Ahead<T> aheadOf(const Slices<T>& slices, int64_t lead) {
    return {slices.src + lead, slices.dst ? slices.dst : slices.src, slices.srcStep,
            slices.dst ? slices.dstStep : slices.srcStep};
}

// Walks along slices, a vector at a time.
template <bool KeepsExps, class T>
struct ExpWalk {
    const T* src;
    int64_t srcStep;
    Exps<T> exps;
    Ahead<T> ahead;

    template <class D, class V, class Count>
    HWY_INLINE V next(D d, Count count, V pivot, V rounder, V floor) {
        hwy::Prefetch(ahead.src);
        hwy::Prefetch(ahead.dst);
        const V value = expInFrame(d, loadFirst(d, src, count), pivot, rounder, floor);
        if constexpr (KeepsExps) {
            storeFirst(value, d, exps.data, count);
            exps.data += exps.step;
        }
        src += srcStep;
        ahead.src += ahead.srcStep;
        ahead.dst += ahead.dstStep;
        return value;
    }

    // Of at most four vectors, whose rounding errors are then too few to need compensation.
    template <class D, class V, class Count>
    HWY_INLINE V sumOfFew(D d, int64_t vectors, Count count, V pivot, V rounder, V floor) {
        if (vectors == 4) {
            const V a = next(d, count, pivot, rounder, floor),
                    b = next(d, count, pivot, rounder, floor);
            const V c = next(d, count, pivot, rounder, floor),
                    e = next(d, count, pivot, rounder, floor);
            return hn::Add(hn::Add(a, b), hn::Add(c, e));
        }
        V total = hn::Zero(d);
        for (; vectors > 0; --vectors)
            total = hn::Add(total, next(d, count, pivot, rounder, floor));
        return total;
    }

    template <class D, class V, class Count>
    HWY_INLINE V sum(D d, int64_t vectors, Count count, V pivot, V rounder, V floor) {
        V total = hn::Zero(d), excess = total;
        for (int64_t fours = vectors >> 2; fours > 0; --fours) {
            addCompensated(sumOfFew(d, 4, count, pivot, rounder, floor), total, excess);
        }
        return hn::Add(total,
                       hn::Sub(sumOfFew(d, vectors & 3, count, pivot, rounder, floor), excess));
    }
};

// It is finite for a slice of -inf, whose exponentials are then zeros.
template <class D, class Count>
HWY_INLINE hn::Vec<D> maxOfVectors(D d, const hn::TFromD<D>* src, int64_t step, int64_t vectors,
                                   Count count) {
    auto even = hn::Set(d, std::numeric_limits<hn::TFromD<D>>::lowest()), odd = even;
    for (; vectors >= 2; vectors -= 2, src += 2 * step) {
        even = better<kMax>(loadFirst(d, src, count), even);
        odd = better<kMax>(loadFirst(d, src + step, count), odd);
    }
    if (vectors > 0) even = better<kMax>(loadFirst(d, src, count), even);
    return better<kMax>(even, odd);
}

template <Emission E, class D, class Count>
HWY_INLINE void emitVectors(D d, const Slices<hn::TFromD<D>>& strip, Count count, hn::Vec<D> max,
                            hn::Vec<D> coefficient) {
    hn::Vec<D> pivot, rounder, floor;
    findFrame(d, max, pivot, rounder, floor);
    const auto* src = strip.src;
    auto* dst = strip.dst;
    const int64_t srcStep = strip.srcStep, dstStep = strip.dstStep;
    HWY_UNROLL(2)
    for (int64_t left = strip.length; left > 0; --left, src += srcStep, dst += dstStep) {
        auto value = loadFirst(d, src, count);
        if constexpr (E == Emission::Exp) value = expInFrame(d, value, pivot, rounder, floor);
        value = E == Emission::Shift ? hn::Sub(hn::Sub(value, max), coefficient)
                                     : hn::Mul(value, coefficient);
        storeFirst(value, d, dst, count);
    }
}

// Lanes run along a slice.
struct AsRows {
    static HWY_INLINE int64_t sliceStep(int64_t step) { return step; }

    template <class T>
    static HWY_INLINE int64_t leadOf(const Slices<T>& slices) {
        return slices.count > 1 ? slices.count * slices.srcStep : slices.length;
    }

    template <bool KeepsExps, class T>
    static HWY_INLINE void measure(const Slices<T>& slices, Exps<T> exps, Ahead<T> ahead, T* max,
                                   T* sum) {
        const hn::ScalableTag<T> d;
        const int64_t lanes = lanesOf(d), vectors = slices.length / lanes,
                      rest = slices.length % lanes;
        const auto inRest = hn::FirstN(d, static_cast<size_t>(rest));
        for (int64_t row = 0; row < slices.count; ++row) {
            const T* src = slices.src + row * slices.srcStep;
            auto high = maxOfVectors(d, src, lanes, vectors, AllLanes());
            if (rest > 0)
                high = better<kMax>(
                    hn::IfThenElse(inRest, loadFirst(d, src + vectors * lanes, rest), high), high);
            max[row] = bestLane<kMax>(d, high);
        }
        for (int64_t row = 0; row < slices.count; ++row) {
            hn::Vec<decltype(d)> pivot, rounder, floor;
            findFrame(d, hn::Set(d, max[row]), pivot, rounder, floor);
            ExpWalk<KeepsExps, T> walk{
                slices.src + row * slices.srcStep,
                lanes,
                {exps.data + row * exps.step, lanes},
                {ahead.src + row * ahead.srcStep, ahead.dst + row * ahead.dstStep, lanes, lanes}};
            auto total = walk.sum(d, vectors, AllLanes(), pivot, rounder, floor);
            if (rest > 0)
                total = hn::Add(
                    total, hn::IfThenElseZero(inRest, walk.next(d, rest, pivot, rounder, floor)));
            sum[row] = sumOfLanes(d, total);
        }
    }

    template <Emission E, class T>
    static HWY_INLINE void emit(const Slices<T>& slices, const T* max, const T* coefficient) {
        const hn::ScalableTag<T> d;
        const int64_t lanes = lanesOf(d), vectors = slices.length / lanes,
                      rest = slices.length % lanes;
        for (int64_t row = 0; row < slices.count; ++row) {
            const T* src = slices.src + row * slices.srcStep;
            T* dst = slices.dst + row * slices.dstStep;
            const auto high = hn::Set(d, max[row]), factor = hn::Set(d, coefficient[row]);
            emitVectors<E>(d, {src, dst, vectors, 1, lanes, lanes}, AllLanes(), high, factor);
            if (rest > 0)
                emitVectors<E>(d, {src + vectors * lanes, dst + vectors * lanes, 1, 1, 0, 0}, rest,
                               high, factor);
        }
    }
};

// Each lane is a slice, and a short one.
struct AsColumns {
    static HWY_INLINE int64_t sliceStep(int64_t /*step*/) { return 1; }

    template <class T>
    static HWY_INLINE int64_t leadOf(const Slices<T>& slices) {
        return slices.count;
    }

    template <bool KeepsExps, class T, class Count>
    static HWY_INLINE void measureVector(const Slices<T>& slices, int64_t at, Count count,
                                         Exps<T> exps, Ahead<T> ahead, T* max, T* sum) {
        const hn::ScalableTag<T> d;
        const auto high = maxOfVectors(d, slices.src + at, slices.srcStep, slices.length, count);
        hn::Vec<decltype(d)> pivot, rounder, floor;
        findFrame(d, high, pivot, rounder, floor);
        ExpWalk<KeepsExps, T> walk{slices.src + at,
                                   slices.srcStep,
                                   {KeepsExps ? exps.data + at : nullptr, exps.step},
                                   {ahead.src + at, ahead.dst + at, ahead.srcStep, ahead.dstStep}};
        storeFirst(walk.sum(d, slices.length, count, pivot, rounder, floor), d, sum + at, count);
        storeFirst(high, d, max + at, count);
    }

    template <bool KeepsExps, class T>
    static HWY_INLINE void measure(const Slices<T>& slices, Exps<T> exps, Ahead<T> ahead, T* max,
                                   T* sum) {
        const int64_t lanes = lanesOf(hn::ScalableTag<T>());
        int64_t at = 0;
        for (; at + lanes <= slices.count; at += lanes)
            measureVector<KeepsExps>(slices, at, AllLanes(), exps, ahead, max, sum);
        if (at < slices.count)
            measureVector<KeepsExps>(slices, at, slices.count - at, exps, ahead, max, sum);
    }

    template <Emission E, class T, class Count>
    static HWY_INLINE void emitVector(Slices<T> slices, int64_t at, Count count, const T* max,
                                      const T* coefficient) {
        const hn::ScalableTag<T> d;
        slices.src += at;
        slices.dst += at;
        emitVectors<E>(d, slices, count, loadFirst(d, max + at, count),
                       loadFirst(d, coefficient + at, count));
    }

    template <Emission E, class T>
    static HWY_INLINE void emit(const Slices<T>& slices, const T* max, const T* coefficient) {
        const int64_t lanes = lanesOf(hn::ScalableTag<T>());
        int64_t at = 0;
        for (; at + lanes <= slices.count; at += lanes)
            emitVector<E>(slices, at, AllLanes(), max, coefficient);
        if (at < slices.count) emitVector<E>(slices, at, slices.count - at, max, coefficient);
    }
};

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
