// The passes over long columns. Each crosses them a few rows at a time, since a column's cache
// lines would not last from one pass to the next, and need not even fit in the cache's sets.
#if defined(XCORE_SOFTMAX_BANDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_BANDS_INL
#undef XCORE_SOFTMAX_BANDS_INL
#else
#define XCORE_SOFTMAX_BANDS_INL
#endif

#include <algorithm>
#include <limits>

#include "base/cache.hpp"
#include "softmax/cpu/passes-inl.hpp"
#include "softmax/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

using softmax::cpu::kBandRows;

template <class T>
struct Band : Slices<T> {
    // How many rows ahead to prefetch. After the last band they may be another thread's.
    int64_t lead;
};

// Calls pass(band, at, count) for each vector of each band; `at` is its first column.
template <class T, class Pass>
HWY_INLINE void crossInBands(const Slices<T>& slices, const Pass pass) {
    const int64_t lanes = lanesOf(hn::ScalableTag<T>());
    Band<T> band{slices, kBandRows};
    for (int64_t left = slices.length; left > 0; left -= kBandRows) {
        int64_t at = 0;
        if (left < 2 * kBandRows) band.lead = 0;
        if (left >= kBandRows) {
            band.length = kBandRows;
            for (; at + lanes <= band.count; at += lanes) pass(band, at, AllLanes());
        }
        band.length = std::min(left, kBandRows);
        for (; at < band.count; at += lanes) pass(band, at, std::min(lanes, band.count - at));
        band.src += kBandRows * band.srcStep;
        if (band.dst) band.dst += kBandRows * band.dstStep;
    }
}

template <class T>
HWY_INLINE void prefetchBand(const T* first, int64_t step) {
    for (int64_t row = 0; row < kBandRows; ++row) hwy::Prefetch(first + row * step);
}

template <class T>
struct MaxPass {
    T* max;

    template <class Count>
    HWY_INLINE void operator()(const Band<T>& band, int64_t at, Count count) const {
        const hn::ScalableTag<T> d;
        prefetchBand(band.src + at + band.lead * band.srcStep, band.srcStep);
        const auto high = maxOfVectors(d, band.src + at, band.srcStep, band.length, count);
        storeFirst(better<kMax>(high, loadFirst(d, max + at, count)), d, max + at, count);
    }
};

template <bool KeepsExps, class T>
struct SumPass {
    const T* max;
    T *sums, *excesses;

    template <class Count>
    HWY_INLINE void operator()(const Band<T>& band, int64_t at, Count count) const {
        const hn::ScalableTag<T> d;
        hn::Vec<decltype(d)> pivot, rounder, floor;
        findFrame(d, loadFirst(d, max + at, count), pivot, rounder, floor);
        T* const exps = KeepsExps ? band.dst + at : nullptr;
        const T* next = band.src + at + band.lead * band.srcStep;
        ExpWalk<KeepsExps, T> walk{band.src + at,
                                   band.srcStep,
                                   {exps, band.dstStep},
                                   {next, KeepsExps ? exps + band.lead * band.dstStep : next,
                                    band.srcStep, KeepsExps ? band.dstStep : 0}};
        auto sum = loadFirst(d, sums + at, count), excess = loadFirst(d, excesses + at, count);
        addCompensated(walk.sumOfFew(d, band.length, count, pivot, rounder, floor), sum, excess);
        storeFirst(sum, d, sums + at, count);
        storeFirst(excess, d, excesses + at, count);
    }
};

template <Emission E, class T>
struct EmitPass {
    const T *max, *coefficient;

    template <class Count>
    HWY_INLINE void operator()(const Band<T>& band, int64_t at, Count count) const {
        prefetchBand(band.src + at + band.lead * band.srcStep, band.srcStep);
        if constexpr (E != Emission::Scale)
            prefetchBand(band.dst + at + band.lead * band.dstStep, band.dstStep);
        AsColumns::emitVector<E>(band, at, count, max, coefficient);
    }
};

struct AsBands : AsColumns {
    // The exponentials' place is dst, and what lies ahead is the next band.
    template <bool KeepsExps, class T>
    static HWY_INLINE void measure(Slices<T> slices, Exps<T> /*exps*/, Ahead<T> /*ahead*/, T* max,
                                   T* sum) {
        constexpr int64_t kWidth = softmax::cpu::tuning::kMaxBatch;
        alignas(kCacheLineBytes) T excess[kWidth];
        for (int64_t first = 0, total = slices.count; first < total; first += kWidth) {
            slices.count = std::min(kWidth, total - first);
            std::fill_n(max + first, slices.count, std::numeric_limits<T>::lowest());
            std::fill_n(sum + first, slices.count, 0);
            std::fill_n(excess, slices.count, 0);
            crossInBands(slices, MaxPass<T>{max + first});
            crossInBands(slices, SumPass<KeepsExps, T>{max + first, sum + first, excess});
            slices.src += kWidth;
            if (KeepsExps) slices.dst += kWidth;
        }
    }

    template <Emission E, class T>
    static HWY_INLINE void emit(const Slices<T>& slices, const T* max, const T* coefficient) {
        crossInBands(slices, EmitPass<E, T>{max, coefficient});
    }
};

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
