// The driver for products with a short k.
#pragma once

#include <algorithm>

#include "base/scratch.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/small.hpp"
#include "gemm/cpu/stage.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {

// Tiles catch up sooner with a growing k where there are many rows, and registers to hold them.
template <class T>
inline bool isShallow(const Kernels<T>& kernels, const Product<T*>& product) {
    const int64_t width = product.n * product.parts;
    if (product.k > kMaxShallowDepth || width < kernels.lanes || kernels.lanes == 1 ||
        needsStaging(product))
        return false;
    const bool isWide = width >= tuning::kWideShallowVectors * kernels.lanes;
    if (product.m * product.parts > kMaxTileRows)
        return product.k * kernels.tallVectors <=
               kMaxShallowDepth + (isWide ? kernels.tallVectors : 0);
    return 2 * product.k <= kMaxShallowDepth || !isWide || product.b.colStep != product.parts;
}

// In blocks of B that stay in the nearest cache, none of them narrower than a vector.
template <class T>
void multiplyShallow(const Kernels<T>& kernels, const Product<T*>& product) {
    const int parts = product.parts;
    // A task's part may be the end of a row.
    if (product.n * parts < kernels.lanes) return multiplySmall(kernels, product);
    const bool turnsB = !hasContiguousRows(product.b, {product.k, product.n, parts});
    constexpr int64_t kScalars = tuning::kShallowBlockBytes / int64_t{sizeof(T)};
    const bool isOneBlock = product.n * parts * product.k <= kScalars;
    if (isOneBlock && !turnsB) return kernels.shallow(product);

    const int64_t most =
        isOneBlock ? product.n : kScalars / (product.k * parts) / kernels.lanes * kernels.lanes;
    const int64_t step = packedRowStep((most + kernels.lanes) * parts);
    const Scratch scratch(Scratch::kTask, turnsB ? product.k * step * int64_t{sizeof(T)} : 0);
    for (int64_t col = 0; col < product.n;) {
        const int64_t left = product.n - col;
        Product<T*> block =
            product.block({0, product.m}, {col, left < most + kernels.lanes ? left : most});
        if (turnsB) {
            const Matrix<T*> turned{scratch.as<T>(), step, parts};
            kernels.copy(block.b, turned, {block.k, block.n, parts});
            block.b = turned;
        }
        kernels.shallow(block);
        col += block.n;
    }
}

}  // namespace xcore_kernels::gemm::cpu
