// The microkernel: a tile of the output, held in registers while k advances.
// Each element is one chain of multiply-adds in the order of k, whatever the tile's size, unless
// the whole product is summed in runs.
#if defined(XCORE_GEMM_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_TILE_INL
#undef XCORE_GEMM_TILE_INL
#else
#define XCORE_GEMM_TILE_INL
#endif

#include <utility>

#include "base/cache.hpp"
#include "base/simd-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// The order of a tile's vectors, which is that of the multiply-adds. Running along the shorter side
// first keeps the fewest operands in registers.
template <int Rows, int Vectors>
struct Cells {
    static constexpr int kRows = Rows, kVectors = Vectors;
    static constexpr int64_t row(int cell) { return Vectors > Rows ? cell % Rows : cell / Vectors; }
    static constexpr int64_t vector(int cell) {
        return Vectors > Rows ? cell / Rows : cell % Vectors;
    }
    static constexpr int at(int64_t row, int64_t vector) {
        return static_cast<int>(Vectors > Rows ? vector * Rows + row : row * Vectors + vector);
    }
    static constexpr bool isWhole(int cell) {
        return !kHasCheapMasks || vector(cell) < Vectors - 1;
    }
    static constexpr int64_t slot(int cell) { return row(cell) * Vectors + vector(cell); }
};

template <class C, class T, int... I, class... V>
HWY_INLINE void finishCells(const gemm::cpu::Output<T> output, int64_t width,
                            std::integer_sequence<int, I...> /*cells*/, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const int64_t rest = width - (C::kVectors - 1) * lanes;
    if (output.c) {
        (finishVector<C::isWhole(I), true>(d, sum, output, C::row(I), C::vector(I) * lanes, rest),
         ...);
        return;
    }
    // With a short k, this is a good part of the arithmetic.
    if (output.alpha != 1) ((sum = times(hn::Set(d, output.alpha), sum)), ...);
    (storeVector<C::isWhole(I)>(d, sum, output.from(C::row(I), C::vector(I) * lanes).d, rest), ...);
}

template <class C, class T, int... I, class... V>
HWY_INLINE void finishTile(const gemm::cpu::Tile<T>& tile, int64_t index,
                           std::integer_sequence<int, I...> cells, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t nr = C::kVectors * lanesOf(d);
    gemm::cpu::Output<T> output = tile.output;
    output.d += index * tile.series.dStep;
    if (output.c) output.c += index * tile.series.cStep;
    if (!kHasCheapMasks && tile.width < nr) {
        T* const sums = tile.carry;
        (hn::StoreU(sum, d, sums + C::slot(I) * lanesOf(d)), ...);
        finishRows(sums, nr, {C::kRows, tile.width, 1}, gemm::cpu::Output<T>(output));
    } else {
        finishCells<C>(output, tile.width, cells, sum...);
    }
}

// The real row's sums plus i times the imaginary row's, for cell `Cell` of the tile `Half`.
template <class C, class Half, int Cell, class D, class... V>
HWY_INLINE hn::Vec<D> complexSum(D d, V... sum) {
    constexpr int64_t kRow = 2 * Half::row(Cell), kVector = Half::vector(Cell);
    const auto same = pick<C::at(kRow + 1, kVector)>(sum...);
    const auto paired = pick<C::at(kRow + 1, kVector ^ XCORE_SINGLE_LANE) % sizeof...(V)>(sum...);
    return hn::Add(pick<C::at(kRow, kVector)>(sum...), timesI(d, same, paired, kVector));
}

template <class C, class T, int... I, class... V>
HWY_INLINE void finishComplexTile(const gemm::cpu::Tile<T>& tile, int64_t index,
                                  std::integer_sequence<int, I...> cells, V... sum) {
    using Half = Cells<C::kRows / 2, C::kVectors>;
    finishTile<Half>(tile, index, cells, complexSum<C, Half, I>(hn::ScalableTag<T>(), sum...)...);
}

// What a loop over k does besides multiplying.
enum class Extra { None, Prefetching, Masking };

// Steps `first` to `last` of k, of which there is at least one.
template <class C, bool Packs, Extra E, class T, int... I, class... V>
HWY_INLINE void accumulateTile(const gemm::cpu::Tile<T>& tile, int64_t index, int64_t first,
                               int64_t last, std::integer_sequence<int, I...> /*cells*/,
                               V&... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    int64_t rowOffset[C::kRows];
    for (int row = 0; row < C::kRows; ++row) rowOffset[row] = tile.aRowOffsets[row];
    const int64_t aStep = tile.aDepthStep;
    const int64_t bStep = tile.bStep;
    const int64_t rest = tile.width - (C::kVectors - 1) * lanes;
    const T* a = tile.a + index * tile.series.aStep + first * aStep;
    const T* b = tile.b + index * tile.series.bStep + first * bStep;
    T* strip = Packs ? tile.strip + first * C::kVectors * lanes : nullptr;
    int64_t k = first;
    do {
        if constexpr (E == Extra::Prefetching) {
            const int64_t row = k & (gemm::cpu::kMaxTileRows - 1);
            for (const gemm::cpu::Prefetch& lines : tile.prefetch) {
                prefetchToLevel2(lines.start + k * lines.step + row * lines.rowStep);
            }
        }
        const T* const end = b + (C::kVectors - 1) * lanes;
        const auto edge = E == Extra::Masking ? loadFirst(d, end, rest) : hn::LoadU(d, end);
        ((sum = hn::MulAdd(
              loadedOnce<C::kVectors>(hn::Set(d, a[C::row(I) == 0 ? 0 : rowOffset[C::row(I)]])),
              loadedOnce<C::kRows>(
                  C::vector(I) == C::kVectors - 1 ? edge : hn::LoadU(d, b + C::vector(I) * lanes)),
              sum)),
         ...);
        if constexpr (Packs) {
            for (int v = 0; v < C::kVectors; ++v, strip += lanes) {
                hn::StoreU(hn::LoadU(d, b + v * lanes), d, strip);
            }
        }
        a += aStep;
        b += bStep;
    } while (++k != last);
}

template <class C, Extra E, class T, int... I, class... V>
HWY_INLINE void accumulateRuns(const gemm::cpu::Tile<T>& tile, int64_t index,
                               std::integer_sequence<int, I...> cells, V&... sum) {
    const auto addRun = [&](int64_t first, int64_t depth, auto... run) HWY_ATTR {
        accumulateTile<C, false, E>(tile, index, first, first + depth, cells, run...);
        ((sum = hn::Add(sum, run)), ...);
    };
    const hn::ScalableTag<T> d;
    int64_t k = 0;
    for (; k + gemm::cpu::tuning::kRunDepth <= tile.depth; k += gemm::cpu::tuning::kRunDepth)
        addRun(k, gemm::cpu::tuning::kRunDepth, zeroFor<I>(d)...);
    if (k < tile.depth) addRun(k, tile.depth - k, zeroFor<I>(d)...);
}

template <class C, bool Packs, class T, int... I, class... V>
HWY_INLINE void accumulateDepth(const gemm::cpu::Tile<T>& tile, int64_t index,
                                std::integer_sequence<int, I...> cells, V&... sum) {
    // A wide tile waits for its loads, so a mask costs it nothing, and the processor follows its
    // long rows by itself.
    constexpr bool kIsWide = C::kVectors > 4, kMayMask = kHasCheapMasks && !Packs;
    if constexpr (sizeof...(I) <= gemm::cpu::tuning::kMaxVectorsInRuns) {
        constexpr Extra kExtra = kMayMask ? Extra::Masking : Extra::None;
        if (tile.sumsInRuns) return accumulateRuns<C, kExtra>(tile, index, cells, sum...);
    }
    if (kMayMask && (kIsWide || tile.isRagged))
        return accumulateTile<C, Packs, Extra::Masking>(tile, index, 0, tile.depth, cells, sum...);
    const int64_t hinted = kIsWide ? 0 : tile.prefetchSteps;
    if (hinted > 0)
        accumulateTile<C, Packs, Extra::Prefetching>(tile, index, 0, hinted, cells, sum...);
    if (hinted < tile.depth)
        accumulateTile<C, Packs, Extra::None>(tile, index, hinted, tile.depth, cells, sum...);
}

template <class C, bool Packs, class T, int... I, class... V>
HWY_INLINE void multiplyCells(const gemm::cpu::Tile<T>& tile, int64_t index,
                              std::integer_sequence<int, I...> cells, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    if (tile.resume) ((sum = hn::LoadU(d, tile.carry + C::slot(I) * lanes)), ...);
    accumulateDepth<C, Packs>(tile, index, cells, sum...);

    if (tile.suspend) {
        T* const carry = tile.carry;
        (hn::StoreU(sum, d, carry + C::slot(I) * lanes), ...);
        return;
    }
    if constexpr (C::kRows % 2 == 0) {
        if (tile.parts == 2) {
            return finishComplexTile<C>(
                tile, index, std::make_integer_sequence<int, sizeof...(I) / 2>(), sum...);
        }
    }
    finishTile<C>(tile, index, cells, sum...);
}

template <class C, bool Packs, class T, int... I>
HWY_INLINE void multiplyFromZero(const gemm::cpu::Tile<T>& tile,
                                 std::integer_sequence<int, I...> cells) {
    int64_t index = 0;
    do {
        multiplyCells<C, Packs>(tile, index, cells, zeroFor<I>(hn::ScalableTag<T>())...);
    } while (!Packs && ++index < tile.series.count);
}

template <int Rows, int Vectors, bool Packs, class T>
void multiplyTile(const gemm::cpu::Tile<T>& tile) {
    multiplyFromZero<Cells<Rows, Vectors>, Packs>(
        tile, std::make_integer_sequence<int, Rows * Vectors>());
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
