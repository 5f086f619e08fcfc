// What each tile asks the memory system for while it computes. Requests made in one burst would
// stall the core, so the microkernel spreads them over its steps.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/cache.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {

template <class T>
Prefetch prefetchOf(const T* start, int64_t stepBytes, int64_t rowStep) {
    return {reinterpret_cast<const char*>(start), stepBytes, rowStep * int64_t{sizeof(T)}};
}

// The tile's own C and D, in time for its last step.
template <class T>
void prefetchOutput(Tile<T>& tile) {
    const Output<T>& output = tile.output;
    const int64_t bytes = tile.width * int64_t{sizeof(T)};
    constexpr int64_t kSteps = tuning::kOutputPrefetchSteps;
    const int64_t stepBytes = tile.depth >= kSteps ? bytes / kSteps : bytes / (kSteps / 2);
    tile.prefetchSteps = std::min(kSteps, tile.depth);
    tile.prefetch[0] = prefetchOf(output.d, stepBytes, output.dStep);
    tile.prefetch[1] = output.c ? prefetchOf(output.c, stepBytes, output.cStep) : tile.prefetch[0];
}

// The sums that wait for the next tile, and the start of its rows of A.
template <class T>
void prefetchCarry(Tile<T>& tile, int64_t carryScalars, const Matrix<T*>& nextA) {
    constexpr int64_t kSteps = tuning::kOutputPrefetchSteps;
    tile.prefetchSteps = std::min(kSteps, tile.depth);
    tile.prefetch[0] =
        prefetchOf(tile.carry + carryScalars, carryScalars * int64_t{sizeof(T)} / kSteps, 0);
    tile.prefetch[1] = prefetchOf(nextA.data, kCacheLineBytes / kMaxTileRows, nextA.rowStep);
}

// In place of a staged C, which is cached: a few columns of what the next chunk will stage.
template <class T>
void prefetchStagedC(Tile<T>& tile, const Matrix<T*>& c, int64_t rows) {
    const int64_t bytes = rows * c.rowStep * int64_t{sizeof(T)} + kCacheLineBytes;
    tile.prefetch[1] = prefetchOf(c.data, bytes / tile.prefetchSteps, c.colStep);
}

// The next tile's A, and from each of a panel's last tiles a share of the next panel of B: one
// column of cache lines, or if B is transposed, kMaxTileRows of its columns.
template <class T>
class FactorPrefetcher {
public:
    // `tiles` counts those of the current panel.
    void aimAtPanel(const Matrix<T*>& next, const Extent& extent, int64_t tiles) {
        const bool byRows = next.colStep == extent.parts;
        const int64_t shareCols = byRows ? kCacheLineBytes / kBytes / extent.parts : kMaxTileRows;
        share_ = prefetchOf(next.data, next.rowStep * kBytes, byRows ? 0 : next.colStep);
        shareBytes_ = shareCols * next.colStep * kBytes;
        sharesLeft_ = divideUp(extent.cols, shareCols);
        tilesToWait_ = tiles - sharesLeft_ - tuning::kPrefetchLeadTiles;
    }

    void instruct(Tile<T>& tile, const Matrix<T*>& nextA) {
        tile.prefetchSteps = tile.depth;
        tile.prefetch[0] = prefetchOf(nextA.data, nextA.colStep * kBytes, nextA.rowStep);
        tile.prefetch[1] = prefetchOf(tile.carry, 0, 0);  // already cached
        if (sharesLeft_ > 0 && --tilesToWait_ < 0) {
            tile.prefetch[1] = share_;
            share_.start += shareBytes_;
            --sharesLeft_;
        }
    }

private:
    static constexpr int64_t kBytes = sizeof(T);

    Prefetch share_{};
    int64_t shareBytes_ = 0, sharesLeft_ = 0, tilesToWait_ = 0;
};

}  // namespace xcore_kernels::gemm::cpu
