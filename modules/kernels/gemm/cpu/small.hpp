// Products that fit the nearest caches. They take nanoseconds, so this driver prepares nothing
// that it can do without.
#pragma once

#include <algorithm>

#include "base/scratch.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/stage.hpp"

namespace xcore_kernels::gemm::cpu {

template <class T>
void multiplySmall(const Kernels<T>& kernels, const Product<T*>& product) {
    const int parts = product.parts;
    const int pairShift = parts - 1;
    const int64_t width = product.n * parts;
    const int64_t nr = kernels.tileVectorsFor(product.m * parts, width) * kernels.lanes;
    const int64_t stripScalars = product.k * nr;
    const int64_t carryScalars = kMaxTileRows * nr;
    const int64_t stagedScalars = needsStaging(product) ? product.m * width : 0;
    const Scratch scratch(Scratch::kTask,
                          (stripScalars + carryScalars + stagedScalars) * int64_t{sizeof(T)});
    T* const strip = scratch.as<T>();
    const bool turnsB = !hasContiguousRows(product.b, {product.k, product.n, parts});

    Tile<T> tile;
    tile.setOperands(product);
    tile.carry = strip + stripScalars;
    tile.resume = tile.suspend = false;
    tile.prefetchSteps = 0;
    writeStaged(kernels, product, tile.carry + carryScalars, [&](const Output<T>& output) {
        for (int64_t scalar = 0; scalar < width; scalar += nr) {
            tile.width = std::min(nr, width - scalar);
            const int64_t vectors = kernels.vectorsIn(tile.width);
            const Matrix<T*> b = product.b.from(0, scalar >> pairShift);
            const bool packs = turnsB || tile.width != vectors * kernels.lanes;
            tile.b = packs ? strip : b.data;
            tile.bStep = packs ? vectors * kernels.lanes : b.rowStep;
            if (packs)
                kernels.pack(b, {product.k, tile.width >> pairShift, parts}, tile.bStep, strip);

            const int64_t mr = kernels.maxRows[vectors] >> pairShift;
            for (int64_t row = 0; row < product.m; row += mr) {
                tile.a = product.a.from(row, 0).data;
                tile.output = output.from(row, scalar);
                kernels.tile[vectors][std::min(mr, product.m - row) * parts](tile);
            }
        }
    });
}

}  // namespace xcore_kernels::gemm::cpu
