// From the outside in: blocks of the output, passes over k, panels of B, chunks of rows, tiles.
#include "gemm/cpu/tiles.hpp"

#include <algorithm>

#include "base/scratch.hpp"
#include "gemm/cpu/prefetch.hpp"
#include "gemm/cpu/stage.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

// Where each buffer starts in the task's scratch, in scalars. Packed B is at 0.
struct Offsets {
    int64_t a, carry, stage, end;

    template <class T>
    Offsets(const Product<T*>& product, const Blocking& blocking) {
        const int parts = product.parts;
        const auto aligned = [](int64_t scalars) { return roundUp(scalars, 64); };
        const bool carries = blocking.kc < product.k;
        const int64_t carried = carries ? blocking.mc * blocking.nc : blocking.mr * blocking.nr;
        a = aligned(blocking.kc * blocking.panelCols * parts);
        carry =
            a + (blocking.packsA ? aligned(blocking.mc * packedRowStep(blocking.kc * parts)) : 0);
        stage = carry + aligned(carried * parts * parts);
        end = stage + (needsStaging(product) ? blocking.chunkRows * blocking.panelCols * parts : 0);
    }
};

template <class T>
class TileDriver {
public:
    TileDriver(const Kernels<T>& kernels, const Product<T*>& product, const Blocking& blocking)
        : kernels_(kernels),
          blocking_(blocking),
          offsets_(product, blocking),
          scratch_(Scratch::kTask, offsets_.end * int64_t{sizeof(T)}) {}

    void runBlock(const Product<T*>& block) {
        for (int64_t k = 0; k < block.k; k += blocking_.kc) {
            pass_ = block;
            pass_.k = std::min(blocking_.kc, block.k - k);
            pass_.a = block.a.from(0, k);
            pass_.b = block.b.from(k, 0);
            tile_.resume = k > 0;
            tile_.suspend = k + pass_.k < block.k;
            runPass();
        }
    }

private:
    T* buffer(int64_t offset) const { return scratch_.as<T>() + offset; }
    int64_t tileScalars() const { return blocking_.mr * blocking_.nr * pass_.parts * pass_.parts; }
    T* stripAt(int64_t col) const { return buffer(col * pass_.parts * pass_.k); }

    void runPass() {
        if (blocking_.packsA) {
            const Matrix<T*> packed{buffer(offsets_.a), packedRowStep(pass_.k * pass_.parts),
                                    pass_.parts};
            kernels_.copy(pass_.a, packed, {pass_.m, pass_.k, pass_.parts});
            pass_.a = packed;
        }
        tile_.setOperands(pass_, blocking_.sumsInRuns);
        tile_.carry = buffer(offsets_.carry);
        packsOnTheWay_ = blocking_.packsB == Packing::OnTheWay && pass_.m > blocking_.mr;
        for (int64_t col = 0; col < pass_.n; col += blocking_.panelCols) {
            runPanel({col, std::min(blocking_.panelCols, pass_.n - col)});
        }
    }

    void runPanel(Range cols) {
        packAhead(cols);
        if (blocking_.prefetchesFactors) aimAtPanelAfter(cols);
        for (int64_t row = 0; row < pass_.m; row += blocking_.chunkRows) {
            const Range rows{row, std::min(blocking_.chunkRows, pass_.m - row)};
            const auto run = [&](const Output<T>& output) { runChunk(rows, cols, output); };
            if (tile_.suspend) {
                run({});
            } else {
                writeStaged(kernels_, pass_.block(rows, cols), buffer(offsets_.stage), run);
            }
        }
    }

    // Packs what the tiles cannot read in place: all of the panel, or a ragged last strip.
    void packAhead(Range cols) {
        const int parts = pass_.parts;
        colsInPlace_ = cols.size / blocking_.nr * blocking_.nr;
        if (!packsOnTheWay_ && (kernels_.readsRagged || cols.size * parts % kernels_.lanes == 0))
            colsInPlace_ = cols.size;
        if (blocking_.packsB == Packing::Ahead) colsInPlace_ = 0;
        if (colsInPlace_ == cols.size) return;
        kernels_.pack(pass_.b.from(0, cols.begin + colsInPlace_),
                      {pass_.k, cols.size - colsInPlace_, parts}, blocking_.nr * parts,
                      stripAt(colsInPlace_));
    }

    void aimAtPanelAfter(Range cols) {
        const int64_t col = (cols.begin + cols.size) % pass_.n;
        const bool exists = col > 0 || tile_.suspend;
        prefetcher_.aimAtPanel(
            pass_.b.from(col == 0 && exists ? pass_.k : 0, col),
            {pass_.k, exists ? std::min(blocking_.panelCols, pass_.n - col) : 0, pass_.parts},
            divideUp(pass_.m, blocking_.mr) * divideUp(cols.size, blocking_.nr));
    }

    void runChunk(Range rows, Range cols, const Output<T>& output) {
        const int parts = pass_.parts;
        const int64_t mr = blocking_.mr;
        const int64_t nr = blocking_.nr;
        const int64_t endRow = rows.begin + rows.size;
        // Every pass meets the tiles in the same order, so each finds its own sums.
        const int64_t carryStep = tile_.resume || tile_.suspend ? tileScalars() : 0;
        const bool repeats =
            carryStep == 0 && !blocking_.prefetchesOutput && !blocking_.prefetchesFactors;
        for (int64_t col = 0, across = 1; col < cols.size; col += across * nr) {
            tile_.width = std::min(nr, cols.size - col) * parts;
            tile_.strip = stripAt(col);
            const int64_t vectors = kernels_.vectorsIn(tile_.width);
            for (int64_t row = rows.begin, down = 1; row < endRow; row += down * mr) {
                const bool inPlace = col < colsInPlace_ && (!packsOnTheWay_ || row == 0);
                const bool packs = inPlace && packsOnTheWay_;
                tile_.a = pass_.a.from(row, 0).data;
                tile_.b = inPlace ? pass_.b.from(0, cols.begin + col).data : tile_.strip;
                tile_.bStep = inPlace ? pass_.b.rowStep : nr * parts;
                tile_.isRagged = inPlace && tile_.width != vectors * kernels_.lanes;
                tile_.output = output.from(row - rows.begin, tile_.suspend ? 0 : col * parts);
                setPrefetches(rows, row, cols.begin + col);
                across = down = 1;
                if (repeats && !packs && rows.size <= mr) {
                    across =
                        std::max<int64_t>(1, ((inPlace ? colsInPlace_ : cols.size) - col) / nr);
                    tile_.repeatAcross(across, nr * parts * (inPlace ? 1 : pass_.k));
                } else {
                    if (repeats && !packs) down = std::max<int64_t>(1, (endRow - row) / mr);
                    tile_.repeatDown(down, mr, pass_.a.rowStep);
                }
                if (packs) {
                    kernels_.packingTile[vectors](tile_);
                } else {
                    kernels_.tile[vectors][std::min(mr, endRow - row) * parts](tile_);
                }
                tile_.carry += carryStep;
            }
        }
    }

    void setPrefetches(Range chunk, int64_t row, int64_t col) {
        tile_.prefetchSteps = 0;
        if (blocking_.prefetchesOutput && !tile_.suspend) {
            prefetchOutput(tile_);
            const int64_t nextChunk = chunk.begin + chunk.size;
            if (pass_.c.rowStep == pass_.parts && nextChunk < pass_.m) {
                const int64_t share = (row - chunk.begin) / blocking_.mr * kMaxTileRows;
                prefetchStagedC(tile_, pass_.c.from(nextChunk, std::min(col + share, pass_.n - 1)),
                                chunk.size);
            }
        } else if (blocking_.prefetchesFactors) {
            prefetcher_.instruct(tile_, aAfter(row));
        } else if (blocking_.prefetchesOutput) {
            prefetchCarry(tile_, tileScalars(), aAfter(row));
        }
    }

    // That of the tile below, or of the first one in the next pass.
    Matrix<T*> aAfter(int64_t row) const {
        if (row + blocking_.mr < pass_.m) return pass_.a.from(row + blocking_.mr, 0);
        return pass_.a.from(0, tile_.suspend ? pass_.k : 0);
    }

    const Kernels<T>& kernels_;
    const Blocking& blocking_;
    Offsets offsets_;
    Scratch scratch_;
    FactorPrefetcher<T> prefetcher_;
    Product<T*> pass_;
    Tile<T> tile_;
    bool packsOnTheWay_ = false;
    int64_t colsInPlace_ = 0;  // of the current panel
};

}  // namespace

template <class T>
void multiplyByTiles(const Kernels<T>& kernels, const Product<T*>& product,
                     const Blocking& blocking) {
    TileDriver<T> driver(kernels, product, blocking);
    for (int64_t row = 0; row < product.m; row += blocking.mc) {
        for (int64_t col = 0; col < product.n; col += blocking.nc) {
            driver.runBlock(product.block({row, std::min(blocking.mc, product.m - row)},
                                          {col, std::min(blocking.nc, product.n - col)}));
        }
    }
}

template void multiplyByTiles(const Kernels<float>&, const Product<float*>&, const Blocking&);
template void multiplyByTiles(const Kernels<double>&, const Product<double*>&, const Blocking&);

}  // namespace xcore_kernels::gemm::cpu
