// Products that fit the nearest caches. They take nanoseconds, so this driver prepares nothing
// that it can do without.
#pragma once

#include <algorithm>
#include <utility>

#include "base/scratch.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/stage.hpp"

namespace xcore_kernels::gemm::cpu {

// As Repeats, at no cost.
struct Once {
    static constexpr int64_t count = 1, aStep = 0, bStep = 0, dStep = 0;

    template <class Pointer>
    static const Product<Pointer>& at(const Product<Pointer>& first, int64_t /*index*/) {
        return first;
    }
    static Once transposed() { return {}; }
};

// The strips of all the products, one after another.
template <class T, class Times>
void packRepeated(const Kernels<T>& kernels, const Matrix<T*>& b, Extent extent, const Times& times,
                  int64_t nr, T* strips) {
    int64_t calls = times.bStep == 0 ? 1 : times.count;
    if (calls > 1 && times.bStep == extent.rows * b.rowStep) extent.rows *= std::exchange(calls, 1);
    for (int64_t i = 0; i < calls; ++i)
        kernels.pack({b.data + i * times.bStep, b.rowStep, b.colStep}, extent, nr,
                     strips + i * extent.rows * nr);
}

template <class T>
bool suitsThinKernel(const Kernels<T>& kernels, const Product<T*>& product) {
    return product.parts == 1 && product.n <= kernels.lanes && product.alpha == 1 &&
           !product.readsC() && hasContiguousRows(product.b, {product.k, product.n, 1}) &&
           hasContiguousRows(product.d, product.output());
}

// Repeated products have no C, and need no staging.
template <class T, class Times = Once>
void multiplySmall(const Kernels<T>& kernels, const Product<T*>& product, bool sumsInRuns = false,
                   const Times& times = {}) {
    // Masks of a whole vector are slow where rows are far shorter.
    if (!sumsInRuns && kernels.readsRagged && 2 * product.n <= kernels.lanes &&
        suitsThinKernel(kernels, product))
        return kernels.thinRepeats(product, {times.count, times.aStep, times.bStep, times.dStep});

    const int parts = product.parts;
    const int pairShift = parts - 1;
    const int64_t width = product.n * parts;
    const int64_t nr = kernels.tileVectorsFor(product.m * parts, width) * kernels.lanes;
    const int64_t stripScalars = product.k * nr * times.count;
    const int64_t carryScalars = kMaxTileRows * nr;
    const int64_t stagedScalars = needsStaging(product) ? product.m * width : 0;
    const Scratch scratch(Scratch::kTask,
                          (stripScalars + carryScalars + stagedScalars) * int64_t{sizeof(T)});
    T* const strip = scratch.as<T>();
    const bool turnsB = !hasContiguousRows(product.b, {product.k, product.n, parts});

    Tile<T> tile;
    tile.setOperands(product, sumsInRuns);
    tile.carry = strip + stripScalars;
    tile.resume = tile.suspend = false;
    tile.prefetchSteps = 0;
    writeStaged(kernels, product, tile.carry + carryScalars, [&](const Output<T>& output) {
        for (int64_t scalar = 0, across = 1; scalar < width; scalar += across * nr) {
            tile.width = std::min(nr, width - scalar);
            const int64_t vectors = kernels.vectorsIn(tile.width);
            const Matrix<T*> b = product.b.from(0, scalar >> pairShift);
            const bool isRagged = tile.width != vectors * kernels.lanes;
            const bool packs = turnsB || (isRagged && !kernels.readsRagged);
            tile.isRagged = isRagged && !packs;
            tile.bStep = packs ? vectors * kernels.lanes : b.rowStep;
            if (packs)
                packRepeated(kernels, b, {product.k, tile.width >> pairShift, parts}, times,
                             tile.bStep, strip);
            const int64_t nextB = packs && times.bStep != 0 ? product.k * tile.bStep : times.bStep;

            int64_t mr = kernels.maxRows[vectors] >> pairShift;
            // A last tile of few rows would wait for its own sums.
            if (product.m > mr && product.m < 2 * mr) mr = (product.m + 1) / 2;
            const int64_t stacked = product.m <= mr ? 1 : product.m / mr,
                          rest = product.m - stacked * mr;
            across =
                product.m <= mr && !packs && width - scalar >= 2 * nr ? (width - scalar) / nr : 1;
            for (int64_t i = 0; i < times.count; ++i) {
                tile.b = (packs ? strip : b.data) + i * nextB;
                const auto run = [&](int64_t row, int64_t rows, int64_t count) {
                    tile.a = product.a.from(row, 0).data + i * times.aStep;
                    tile.output = output.from(row, scalar + i * times.dStep);
                    across > 1 ? tile.repeatAcross(across, nr)
                               : tile.repeatDown(count, rows, product.a.rowStep);
                    kernels.tile[vectors][rows * parts](tile);
                };
                run(0, std::min(mr, product.m), stacked);
                if (rest > 0) run(product.m - rest, rest, 1);
            }
        }
    });
}

// So many at a time that their packed Bs stay in the nearest cache. None needs staging.
template <class T>
void multiplySmallRepeats(const Kernels<T>& kernels, const Product<T*>& product, bool sumsInRuns,
                          const Repeats& repeats) {
    if (!sumsInRuns && suitsThinKernel(kernels, product))
        return kernels.thinRepeats(product, repeats);
    const int64_t packedBytes =
        product.k * kernels.vectorsIn(product.n * product.parts) * kernels.lanes * sizeof(T);
    const int64_t most = std::max<int64_t>(1, tuning::kRepeatedStripBytes / packedBytes);
    for (int64_t done = 0; done < repeats.count; done += most) {
        multiplySmall(kernels, repeats.at(product, done), sumsInRuns,
                      Repeats{std::min(most, repeats.count - done), repeats.aStep, repeats.bStep,
                              repeats.dStep});
    }
}

}  // namespace xcore_kernels::gemm::cpu
