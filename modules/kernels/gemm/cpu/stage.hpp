// The kernels read C and write D in contiguous rows. For any other layout, a block of either
// passes through a buffer that stays in the cache.
#pragma once

#include <algorithm>

#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {

template <class T>
bool hasContiguousRows(const Matrix<T*>& matrix, const Extent& extent) {
    return matrix.colStep == extent.parts || extent.cols == 1;
}

template <class T>
bool needsStaging(const Product<T*>& product) {
    return !hasContiguousRows(product.d, product.output()) ||
           (product.readsC() && !hasContiguousRows(product.c, product.output()));
}

// Calls write(output) to fill the product's D. If staging is needed, `buffer` holds as much as D.
template <class T, class Write>
void writeStaged(const Kernels<T>& kernels, const Product<T*>& product, T* buffer,
                 const Write& write) {
    const Extent extent = product.output();
    const Matrix<T*> staged = product.outputAt(buffer);
    const bool stagesC = product.readsC() && !hasContiguousRows(product.c, extent);
    const bool stagesD = !hasContiguousRows(product.d, extent);
    const Matrix<T*>& c = stagesC ? staged : product.c;
    const Matrix<T*>& d = stagesD ? staged : product.d;

    if (stagesC) kernels.copy(product.c, staged, extent);
    write(Output<T>{c.data, c.rowStep, d.data, d.rowStep, static_cast<T>(product.alpha),
                    static_cast<T>(product.beta)});
    if (stagesD) kernels.copy(staged, product.d, extent);
}

// Calls visit(rows, cols) on blocks of `extent` that each fit tuning::kMaxStagedScalars.
template <class Visit>
void forEachStagedBlock(const Extent& extent, const Visit& visit) {
    const int64_t blockRows = std::min(extent.rows, tuning::kStagedRows);
    const int64_t blockCols = tuning::kMaxStagedScalars / (blockRows * extent.parts) / 16 * 16;
    for (int64_t row = 0; row < extent.rows; row += blockRows) {
        for (int64_t col = 0; col < extent.cols; col += blockCols) {
            visit(Range{row, std::min(blockRows, extent.rows - row)},
                  Range{col, std::min(blockCols, extent.cols - col)});
        }
    }
}

// D = alpha * sums + beta * C, for row-major sums. `buffer` holds tuning::kMaxStagedScalars.
template <class T>
void finishSums(const Kernels<T>& kernels, const Product<T*>& product, const Matrix<T*>& sums,
                T* buffer) {
    forEachStagedBlock(product.output(), [&](Range rows, Range cols) {
        const Product<T*> block = product.block(rows, cols);
        writeStaged(kernels, block, buffer, [&](const Output<T>& output) {
            kernels.finish(sums.from(rows.begin, cols.begin).data, sums.rowStep, block.output(),
                           output);
        });
    });
}

}  // namespace xcore_kernels::gemm::cpu
