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
#include "gemm/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

using gemm::cpu::kDotGroup;
constexpr int kDotMaxFew = kVectorRegisters >= 32 ? 4 : 3;

// Finishes `Count` totals that are neighbours in memory, the first at (i, j) of the output.
template <size_t Count, class T>
HWY_INLINE void finishTotals(const gemm::cpu::DotOutput<T>& to, int64_t i, int64_t j,
                             const T* totals, int64_t at = 0) {
    const hn::CappedTag<T, std::min(Count == 3 ? 2 : Count, 16 / sizeof(T))> d;
    auto total = hn::LoadU(d, totals + at);
    if (to.earlier.data) total = hn::Add(total, hn::LoadU(d, to.earlier.from(i, j).data + at));
    gemm::cpu::Output<T> output{nullptr, 0, to.d.from(i, j).data, 0, to.alpha, to.beta};
    if (to.c.data) {
        output.c = to.c.from(i, j).data;
        finishVector<true, true>(d, total, output, 0, at, 0);
    } else {
        finishVector<true, false>(d, total, output, 0, at, 0);
    }
    constexpr size_t kDone = hn::MaxLanes(decltype(d)());
    if constexpr (Count > kDone) finishTotals<Count - kDone>(to, i, j, totals, at + int64_t{kDone});
}

// The totals of the cells from `First` on, `Step` apart, of which the last is repeated to make
// four.
template <size_t First, size_t Step, class T, class... V>
HWY_INLINE void addUpCells(T* totals, V... sum) {
    constexpr size_t kLast = First + (sizeof...(V) - 1 - First) / Step * Step;
    storeSumsOfLanes(hn::ScalableTag<T>(), pick<First>(sum...),
                     pick<std::min(First + Step, kLast)>(sum...),
                     pick<std::min(First + 2 * Step, kLast)>(sum...),
                     pick<std::min(First + 3 * Step, kLast)>(sum...), totals);
}

template <size_t Row = 0, class T, class... V>
HWY_INLINE void finishByRows(const gemm::cpu::DotOutput<T>& to, int64_t cols, V... sum) {
    T totals[kDotGroup];
    addUpCells<Row * kDotGroup, 1>(totals, sum...);
    if (to.hasContiguousRows && cols == kDotGroup) {
        finishTotals<kDotGroup>(to, Row, 0, totals);
    } else {
        for (int64_t j = 0; j < cols; ++j) finishTotals<1>(to, Row, j, totals + j);
    }
    if constexpr ((Row + 1) * kDotGroup < sizeof...(V)) finishByRows<Row + 1>(to, cols, sum...);
}

template <size_t Col = 0, class T, class... V>
HWY_INLINE void finishByColumns(const gemm::cpu::DotOutput<T>& to, int64_t cols, V... sum) {
    T totals[kDotGroup];
    addUpCells<Col, kDotGroup>(totals, sum...);
    finishTotals<sizeof...(V) / kDotGroup>(to, 0, Col, totals);
    if constexpr (Col + 1 < kDotGroup) {
        if (int64_t{Col + 1} < cols) finishByColumns<Col + 1>(to, cols, sum...);
    }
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
    const T total = sumOfLanes(d, hn::Add(hn::Add(v0, v1), hn::Add(v2, v3)));
    finishTotals<1>(dots.output, 0, 0, &total);
}

// The rows whose products are taken together.
template <class T>
struct DotGroup {
    const T *few, *many;
    int64_t fewStride, manyOffsets[kDotGroup], manyCount;
    int64_t depth;
};

// Cell I pairs vector I / kDotGroup of `few` with vector I % kDotGroup of `many`.
template <class T, class Count, size_t... I, class... V>
HWY_INLINE void addProducts(const DotGroup<T>& group, int64_t k, Count count,
                            std::index_sequence<I...> /*cells*/, V&... sum) {
    const hn::ScalableTag<T> d;
    // With 16 registers, none is left to hold it.
    constexpr int kUses = kVectorRegisters >= 32 ? sizeof...(I) / kDotGroup : 1;
    const T *few = group.few + k, *many = group.many + k;
    ((sum = hn::MulAdd(
          loadFirst(d, few + int64_t{I / kDotGroup} * group.fewStride, count),
          loadedOnce<kUses>(loadFirst(d, many + group.manyOffsets[I % kDotGroup], count)), sum)),
     ...);
}

template <class T, size_t... I, class... V>
HWY_INLINE void dotCells(const DotGroup<T>& group, const gemm::cpu::DotOutput<T>& to,
                         std::index_sequence<I...> cells, V... sum) {
    const int64_t lanes = lanesOf(hn::ScalableTag<T>());
    int64_t k = 0;
    if constexpr (sizeof...(I) <= 2 * kDotGroup) {
        // Each load instruction gets its own stream in the processor's stride prefetcher.
        constexpr int kUnroll = 4;
        while (k + kUnroll * lanes <= group.depth) {
            HWY_UNROLL(4)
            for (int step = 0; step < kUnroll; ++step, k += lanes)
                addProducts(group, k, AllLanes(), cells, sum...);
        }
    }
    for (; k + lanes <= group.depth; k += lanes) addProducts(group, k, AllLanes(), cells, sum...);
    if (k < group.depth) addProducts(group, k, group.depth - k, cells, sum...);

    if (sizeof...(I) > kDotGroup && to.hasContiguousColumns)
        return finishByColumns(to, group.manyCount, sum...);
    finishByRows(to, group.manyCount, sum...);
}

template <class T, size_t... I>
HWY_NOINLINE void dotAlong(const gemm::cpu::Dots<T>& dots, int64_t firstFew, Range many,
                           std::index_sequence<I...> cells) {
    const int64_t stride = dots.manyStride;
    DotGroup<T> group{dots.few + firstFew * dots.fewStride,
                      dots.many + many.begin * stride,
                      dots.fewStride,
                      {0, stride, 2 * stride, 3 * stride},
                      kDotGroup,
                      dots.depth};
    gemm::cpu::DotOutput<T> to = dots.output.from(firstFew, many.begin);
    for (int64_t left = many.size; left > 0; left -= kDotGroup) {
        if (left < kDotGroup) {
            // Past the end, the first row is repeated and its sums are dropped.
            group.manyCount = left;
            for (int j = 1; j < kDotGroup; ++j) group.manyOffsets[j] = j < left ? j * stride : 0;
        }
        dotCells(group, to, cells, zeroFor<I>(hn::ScalableTag<T>())...);
        group.many += kDotGroup * stride;
        to = to.from(0, kDotGroup);
    }
}

template <int Few, class T>
HWY_INLINE void dotUpTo(const gemm::cpu::Dots<T>& dots, int64_t firstFew, Range many) {
    if constexpr (Few > 1) {
        if (dots.fewCount - firstFew < Few) return dotUpTo<Few - 1>(dots, firstFew, many);
    }
    dotAlong(dots, firstFew, many, std::make_index_sequence<size_t{Few} * kDotGroup>());
}

template <class T>
void computeDots(const gemm::cpu::Dots<T>& dots) {
    if (dots.isLone) return loneDot(dots);
    constexpr int64_t kCachedScalars = gemm::cpu::tuning::kCachedDotBytes / sizeof(T);
    const int64_t block =
        dots.fewCount <= kDotMaxFew || dots.manyCount * dots.depth <= kCachedScalars
            ? dots.manyCount
            : roundUp(divideUp(kCachedScalars, dots.depth), kDotGroup);
    for (int64_t j = 0; j < dots.manyCount; j += block) {
        for (int64_t i = 0; i < dots.fewCount; i += kDotMaxFew)
            dotUpTo<kDotMaxFew>(dots, i, {j, std::min(block, dots.manyCount - j)});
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
