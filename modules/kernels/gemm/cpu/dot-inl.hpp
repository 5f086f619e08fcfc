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
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

constexpr int kDotMany = 4;
constexpr int kDotMaxFew = kVectorRegisters >= 32 ? 4 : 3;

template <class T>
HWY_INLINE void finishDot(const gemm::cpu::Dots<T>& dots, int64_t i, int64_t j, T total) {
    const hn::CappedTag<T, 1> d;
    if (dots.earlier.data) total += *dots.earlier.from(i, j).data;
    gemm::cpu::Output<T> output{nullptr, 0, dots.d.from(i, j).data, 0, dots.alpha, dots.beta};
    if (!dots.c.data) return finishVector<true, false>(d, hn::Set(d, total), output, 0, 0, 1);
    output.c = dots.c.from(i, j).data;
    finishVector<true, true>(d, hn::Set(d, total), output, 0, 0, 1);
}

template <class T, class V, class... Rest>
HWY_INLINE void finishDots(const gemm::cpu::Dots<T>& dots, int64_t i, Range many, V v0, V v1, V v2,
                           V v3, Rest... rest) {
    T totals[kDotMany];
    storeSumsOfLanes(hn::ScalableTag<T>(), v0, v1, v2, v3, totals);
    for (int64_t j = 0; j < many.size; ++j) finishDot(dots, i, many.begin + j, totals[j]);
    if constexpr (sizeof...(Rest) > 0) finishDots(dots, i + 1, many, rest...);
}

// A single chain would wait for its own sums.
template <class T>
HWY_INLINE void loneDot(const gemm::cpu::Dots<T>& dots) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const auto step = [&](auto sum, int64_t k, auto count) HWY_ATTR {
        return hn::MulAdd(loadFirst(d, dots.few + k, count), loadFirst(d, dots.many + k, count),
                          sum);
    };
    auto v0 = hn::Zero(d), v1 = v0, v2 = v0, v3 = v0;
    int64_t k = 0;
    for (; k + 4 * lanes <= dots.depth; k += 4 * lanes) {
        v0 = step(v0, k, AllLanes());
        v1 = step(v1, k + lanes, AllLanes());
        v2 = step(v2, k + 2 * lanes, AllLanes());
        v3 = step(v3, k + 3 * lanes, AllLanes());
    }
    for (; k < dots.depth; k += lanes) v0 = step(v0, k, std::min(lanes, dots.depth - k));
    finishDot(dots, 0, 0, sumOfLanes(d, hn::Add(hn::Add(v0, v1), hn::Add(v2, v3))));
}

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

    finishDots(dots, firstFew, {firstMany, count}, sum...);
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
void computeDots(const gemm::cpu::Dots<T>& dots) {
    if (dots.isLone) return loneDot(dots);
    for (int64_t j = 0; j < dots.manyCount; j += kDotMany) {
        for (int64_t i = 0; i < dots.fewCount; i += kDotMaxFew) dotUpTo<kDotMaxFew>(dots, i, j);
    }
}

template <class T>
void conjugate(T* numbers, T* swapped, int64_t scalars) {
#if XCORE_SINGLE_LANE
    for (int64_t i = 0; i < scalars; i += 2) {
        swapped[i] = numbers[i + 1];
        swapped[i + 1] = numbers[i];
        numbers[i + 1] = -numbers[i + 1];
    }
#else
    const hn::ScalableTag<T> d;
    for (int64_t i = 0; i < scalars; i += lanesOf(d)) {
        const auto given = hn::LoadU(d, numbers + i);
        hn::StoreU(hn::OddEven(hn::Neg(given), given), d, numbers + i);
        hn::StoreU(hn::Reverse2(d, given), d, swapped + i);
    }
#endif
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
