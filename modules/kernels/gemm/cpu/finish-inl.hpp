// From bare sums to the output: alpha, beta and C. Every route ends with this arithmetic.
#if defined(XCORE_GEMM_FINISH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_FINISH_INL
#undef XCORE_GEMM_FINISH_INL
#else
#define XCORE_GEMM_FINISH_INL
#endif

#include "base/simd-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class V>
HWY_INLINE V scaleAndAdd(V alpha, V sum, V beta, V c) {
    return hn::MulAdd(alpha, sum, times(beta, c));
}

template <bool Whole, class D, class T>
HWY_INLINE void storeVector(D d, hn::Vec<D> values, T* to, int64_t count) {
    if constexpr (Whole) {
        hn::StoreU(values, d, to);
    } else {
        storeFirst(values, d, to, count);
    }
}

// Finishes `count` lanes of the vector at `scalar` of `row`. A constant count costs no mask.
template <bool Whole, bool WithC, class D, class T>
HWY_INLINE void finishVector(D d, hn::Vec<D> sum, const gemm::cpu::Output<T>& output, int64_t row,
                             int64_t scalar, int64_t count) {
    const auto alpha = hn::Set(d, output.alpha);
    if constexpr (WithC) {
        const T* c = output.c + row * output.cStep + scalar;
        sum = scaleAndAdd(alpha, sum, hn::Set(d, output.beta),
                          Whole ? hn::LoadU(d, c) : loadFirst(d, c, count));
    } else {
        sum = times(alpha, sum);
    }
    storeVector<Whole>(d, sum, output.from(row, scalar).d, count);
}

// The last scalars of each row, fewer than 2 * Lanes, in ever narrower vectors.
template <bool WithC, size_t Lanes, class T>
HWY_INLINE void finishEdge(const T* sums, int64_t sumsStep, int64_t rows, Range scalars,
                           const gemm::cpu::Output<T>& output) {
    if constexpr (Lanes > 0) {
        const hn::CappedTag<T, Lanes> d;
        const int64_t done = scalars.size & Lanes;
        for (int64_t row = 0; done > 0 && row < rows; ++row) {
            finishVector<true, WithC>(d, hn::LoadU(d, sums + row * sumsStep + scalars.begin),
                                      output, row, scalars.begin, 0);
        }
        finishEdge<WithC, Lanes / 2>(sums, sumsStep, rows,
                                     {scalars.begin + done, scalars.size - done}, output);
    }
}

template <bool WithC, class T>
HWY_INLINE void finishRowsWith(const T* sums, int64_t sumsStep, const gemm::Extent& extent,
                               const gemm::cpu::Output<T> output) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const int64_t rows = extent.rows;
    const int64_t rest = extent.width() & (lanes - 1), whole = extent.width() - rest;
    for (int64_t row = 0; (kHasCheapMasks || whole > 0) && row < rows; ++row) {
        const T* from = sums + row * sumsStep;
        for (int64_t j = 0; j < whole; j += lanes) {
            finishVector<true, WithC>(d, hn::LoadU(d, from + j), output, row, j, lanes);
        }
        if (kHasCheapMasks && rest > 0)
            finishVector<false, WithC>(d, loadFirst(d, from + whole, rest), output, row, whole,
                                       rest);
    }
    if constexpr (!kHasCheapMasks)
        finishEdge<WithC, hn::MaxLanes(hn::ScalableTag<T>()) / 2>(sums, sumsStep, rows,
                                                                  {whole, rest}, output);
}

template <class T>
HWY_NOINLINE void finishRows(const T* sums, int64_t sumsStep, const gemm::Extent& extent,
                             const gemm::cpu::Output<T>& output) {
    if (output.c) {
        finishRowsWith<true>(sums, sumsStep, extent, output);
    } else {
        finishRowsWith<false>(sums, sumsStep, extent, output);
    }
}

template <class T>
void addInto(const T* from, T* to, int64_t count) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    int64_t i = 0;
    for (; i + lanes <= count; i += lanes) {
        hn::StoreU(hn::Add(hn::LoadU(d, to + i), hn::LoadU(d, from + i)), d, to + i);
    }
    for (; i < count; ++i) to[i] += from[i];
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
