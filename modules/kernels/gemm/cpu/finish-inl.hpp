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
    return hn::MulAdd(alpha, sum, hn::Mul(beta, c));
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
        sum = hn::Mul(alpha, sum);
    }
    T* to = output.d + row * output.dStep + scalar;
    if constexpr (Whole) {
        hn::StoreU(sum, d, to);
    } else {
        storeFirst(sum, d, to, count);
    }
}

template <bool WithC, class T>
HWY_INLINE void finishRowsWith(const T* sums, int64_t sumsStep, const gemm::Extent& extent,
                               const gemm::cpu::Output<T> output) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const int64_t rows = extent.rows;
    const int64_t width = extent.width();
    for (int64_t row = 0; row < rows; ++row, sums += sumsStep) {
        int64_t j = 0;
        for (; j + lanes <= width; j += lanes) {
            finishVector<true, WithC>(d, hn::LoadU(d, sums + j), output, row, j, lanes);
        }
        if (j < width) {
            const int64_t rest = width - j;
            finishVector<false, WithC>(d, loadFirst(d, sums + j, rest), output, row, j, rest);
        }
    }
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
