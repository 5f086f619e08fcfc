// The microkernel: a tile of the output, held in registers while k advances.
// Each element is one chain of multiply-adds in the order of k, whatever the tile's size.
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

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// For tiles that cannot go straight from the registers: complex ones, and edges without masks.
template <class T>
HWY_NOINLINE void finishStoredTile(const gemm::cpu::Tile<T>& tile, T* sums, int64_t rows,
                                   int64_t nr) {
    if (tile.parts == 1) return finishRows(sums, nr, {rows, tile.width, 1}, tile.output);
    const hn::ScalableTag<T> d;
    for (T* pair = sums; pair < sums + rows * nr; pair += 2 * nr) {
        for (int64_t j = 0; j < tile.width; j += lanesOf(d)) {
            hn::StoreU(hn::Add(hn::LoadU(d, pair + j), loadTimesI(d, pair + nr, j)), d, pair + j);
        }
    }
    finishRows(sums, 2 * nr, {rows / 2, tile.width, 1}, tile.output);
}

// The order of a tile's vectors, which is that of the multiply-adds. Running along the shorter side
// first keeps the fewest operands in registers.
template <int Rows, int Vectors>
struct Cells {
    static constexpr int kRows = Rows, kVectors = Vectors;
    static constexpr int64_t row(int cell) { return Vectors > Rows ? cell % Rows : cell / Vectors; }
    static constexpr int64_t vector(int cell) {
        return Vectors > Rows ? cell / Rows : cell % Vectors;
    }
    static constexpr int64_t slot(int cell) { return row(cell) * Vectors + vector(cell); }
};

template <class C, bool WithC, class T, int... I, class... V>
HWY_INLINE void finishTile(const gemm::cpu::Output<T> output, int64_t width,
                           std::integer_sequence<int, I...> /*cells*/, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    const int64_t rest = width - (C::kVectors - 1) * lanes;
    (finishVector<(!kHasCheapMasks || C::vector(I) < C::kVectors - 1), WithC>(
         d, sum, output, C::row(I), C::vector(I) * lanes, rest),
     ...);
}

// Steps `first` to `last` of k, of which there is at least one.
template <class C, bool Packs, bool Prefetches, class T, int... I, class... V>
HWY_INLINE void accumulateTile(const gemm::cpu::Tile<T>& tile, int64_t first, int64_t last,
                               std::integer_sequence<int, I...> /*cells*/, V&... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    int64_t rowOffset[C::kRows];
    for (int row = 0; row < C::kRows; ++row) rowOffset[row] = tile.aRowOffsets[row];
    const int64_t aStep = tile.aDepthStep;
    const int64_t bStep = tile.bStep;
    const T* a = tile.a + first * aStep;
    const T* b = tile.b + first * bStep;
    T* strip = Packs ? tile.strip + first * C::kVectors * lanes : nullptr;
    int64_t k = first;
    do {
        if constexpr (Prefetches) {
            const int64_t row = k & (gemm::cpu::kMaxTileRows - 1);
            for (const gemm::cpu::Prefetch& lines : tile.prefetch) {
                prefetchToLevel2(lines.start + k * lines.step + row * lines.rowStep);
            }
        }
        ((sum = hn::MulAdd(hn::Set(d, a[C::row(I) == 0 ? 0 : rowOffset[C::row(I)]]),
                           hn::LoadU(d, b + C::vector(I) * lanes), sum)),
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

template <class C, bool Packs, class T, int... I, class... V>
HWY_INLINE void multiplyCells(const gemm::cpu::Tile<T>& tile,
                              std::integer_sequence<int, I...> cells, V... sum) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    if (tile.resume) ((sum = hn::LoadU(d, tile.carry + C::slot(I) * lanes)), ...);

    // The processor follows the long rows of a wide tile by itself.
    const int64_t hinted = C::kVectors <= 4 ? tile.prefetchSteps : 0;
    if (hinted > 0) accumulateTile<C, Packs, true>(tile, 0, hinted, cells, sum...);
    if (hinted < tile.depth)
        accumulateTile<C, Packs, false>(tile, hinted, tile.depth, cells, sum...);

    if (tile.suspend || tile.parts == 2 || (!kHasCheapMasks && tile.width < C::kVectors * lanes)) {
        T* const carry = tile.carry;
        (hn::StoreU(sum, d, carry + C::slot(I) * lanes), ...);
        if (!tile.suspend) finishStoredTile(tile, carry, C::kRows, C::kVectors * lanes);
    } else if (tile.output.c) {
        finishTile<C, true>(tile.output, tile.width, cells, sum...);
    } else {
        finishTile<C, false>(tile.output, tile.width, cells, sum...);
    }
}

template <class C, bool Packs, class T, int... I>
HWY_INLINE void multiplyFromZero(const gemm::cpu::Tile<T>& tile,
                                 std::integer_sequence<int, I...> cells) {
    multiplyCells<C, Packs>(tile, cells, zeroFor<I>(hn::ScalableTag<T>())...);
}

template <int Rows, int Vectors, bool Packs, class T>
void multiplyTile(const gemm::cpu::Tile<T>& tile) {
    multiplyFromZero<Cells<Rows, Vectors>, Packs>(
        tile, std::make_integer_sequence<int, Rows * Vectors>());
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
