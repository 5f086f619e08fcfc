// Dot products, with the lanes along k: for outputs too thin to fill a vector.
#if defined(XCORE_GEMM_DOT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_DOT_INL
#undef XCORE_GEMM_DOT_INL
#else
#define XCORE_GEMM_DOT_INL
#endif

#include <algorithm>
#include <utility>

#include "base/simd-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

constexpr int kDotMany = 4;
constexpr int kDotMaxFew = kVectorRegisters >= 32 ? 4 : 3;

// Cell I pairs vector I / kDotMany of `few` with vector I % kDotMany of `many`.
template <class T, size_t... I, class... V>
HWY_INLINE void dotCells(const gemm::cpu::Dots<T>& dots, int64_t firstFew, int64_t firstMany,
                         std::index_sequence<I...> /*cells*/, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const T* few = dots.few + firstFew * dots.fewStride;
    const int64_t fewStride = dots.fewStride;
    const int64_t depth = dots.depth;
    // Past the end, the last vector is repeated and its sums are dropped.
    const int64_t count = std::min<int64_t>(kDotMany, dots.manyCount - firstMany);
    const T* many[kDotMany];
    for (int64_t j = 0; j < kDotMany; ++j) {
        many[j] = dots.many + (firstMany + std::min(j, count - 1)) * dots.manyStride;
    }

    int64_t k = 0;
    if constexpr (sizeof...(I) <= 2 * kDotMany) {
        // Each load instruction gets its own stream in the processor's stride prefetcher.
        constexpr int kUnroll = 4;
        for (; k + kUnroll * lanes <= depth;) {
            HWY_UNROLL(4)
            for (int step = 0; step < kUnroll; ++step, k += lanes) {
                ((sum = hn::MulAdd(hn::LoadU(d, few + int64_t{I / kDotMany} * fewStride + k),
                                   hn::LoadU(d, many[I % kDotMany] + k), sum)),
                 ...);
            }
        }
    }
    for (; k + lanes <= depth; k += lanes) {
        ((sum = hn::MulAdd(hn::LoadU(d, few + int64_t{I / kDotMany} * fewStride + k),
                           hn::LoadU(d, many[I % kDotMany] + k), sum)),
         ...);
    }
    if (k < depth) {
        ((sum = hn::MulAdd(loadFirst(d, few + int64_t{I / kDotMany} * fewStride + k, depth - k),
                           loadFirst(d, many[I % kDotMany] + k, depth - k), sum)),
         ...);
    }

    T* sums = dots.sums + firstFew * dots.fewStep + firstMany * dots.manyStep;
    const T totals[] = {hn::GetLane(hn::SumOfLanes(d, sum))...};
    for (int64_t i = 0; i < int64_t{sizeof...(I) / kDotMany}; ++i) {
        for (int64_t j = 0; j < count; ++j) {
            sums[i * dots.fewStep + j * dots.manyStep] += totals[i * kDotMany + j];
        }
    }
}

template <class T, size_t... I>
HWY_INLINE void dotFromZero(const gemm::cpu::Dots<T>& dots, int64_t firstFew, int64_t firstMany,
                            std::index_sequence<I...> cells) {
    dotCells(dots, firstFew, firstMany, cells, zeroFor<I>(hn::ScalableTag<T>())...);
}

template <int Few, class T>
HWY_INLINE void dotUpTo(const gemm::cpu::Dots<T>& dots, int64_t firstFew, int64_t firstMany) {
    if constexpr (Few > 1) {
        if (dots.fewCount - firstFew < Few) return dotUpTo<Few - 1>(dots, firstFew, firstMany);
    }
    dotFromZero(dots, firstFew, firstMany, std::make_index_sequence<size_t{Few} * kDotMany>());
}

template <class T>
void addDots(const gemm::cpu::Dots<T>& shared) {
    const gemm::cpu::Dots<T> dots = shared;
    for (int64_t j = 0; j < dots.manyCount; j += kDotMany) {
        for (int64_t i = 0; i < dots.fewCount; i += kDotMaxFew) dotUpTo<kDotMaxFew>(dots, i, j);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
