// The SIMD kernels of one target. The drivers that call them are plain C++, compiled once.
#pragma once

#include <cstdint>

#include "gemm/product.hpp"

namespace xcore_kernels::gemm::cpu {

constexpr int kMaxTileRows = 8;
constexpr int kMaxTileVectors = 16;
constexpr int kMaxNarrowDepth = 4;
constexpr int kMaxShallowDepth = 8;
constexpr int kDotGroup = 4;  // rows of B whose dot products are taken together

// Where sums end up: d = alpha * sum + beta * c, in contiguous rows. `c` may be null, or `d`.
template <class T>
struct Output {
    const T* c;
    int64_t cStep;
    T* d;
    int64_t dStep;
    T alpha, beta;

    Output from(int64_t row, int64_t scalar) const {
        return {c ? c + row * cStep + scalar : nullptr,
                cStep,
                d + row * dStep + scalar,
                dStep,
                alpha,
                beta};
    }
};

// Cache lines for the microkernel to request while it computes: in step k, the one at
// start + k * step + k % kMaxTileRows * rowStep. All three are in bytes.
struct Prefetch {
    const char* start;
    int64_t step, rowStep;
};

// One call of the microkernel, on mr x nr scalars. A complex product runs as a real one with twice
// the rows and columns: the real and the imaginary parts of a row of A make a pair of rows.
template <class T>
struct Tile {
    const T* a;
    int64_t aRowOffsets[kMaxTileRows];
    int64_t aDepthStep;
    const T* b;
    bool isRagged;  // B ends at `width`. Otherwise whole vectors are read.
    int64_t bStep;
    int64_t depth;
    bool sumsInRuns;
    T* strip;  // where a packing kernel leaves a copy of B for the tiles below

    // Sums wait here, unrounded, between blocks of k, so that blocking cannot change a result.
    T* carry;
    bool resume, suspend;

    int parts;
    int64_t width;  // the scalars of a row that belong to the output
    Output<T> output;

    int64_t prefetchSteps;  // the first steps of k, at most all
    Prefetch prefetch[2];

    // One call can do a row or a column of tiles that carry nothing. The steps count scalars.
    struct Series {
        int64_t count, aStep, bStep, cStep, dStep;
    } series;

    void repeatDown(int64_t count, int64_t rows, int64_t aRowStep) {
        series = {count, rows * aRowStep, 0, rows * output.cStep, rows * output.dStep};
    }
    void repeatAcross(int64_t count, int64_t stripStep) {
        series = {count, 0, stripStep, width, width};
    }

    // Sets what all the tiles of a product share.
    void setOperands(const Product<T*>& product, bool inRuns) {
        sumsInRuns = inRuns;
        parts = product.parts;
        depth = product.k;
        aDepthStep = product.a.colStep;
        const int64_t oddStep = parts == 2 ? 1 : product.a.rowStep;
        const int64_t pairStep = parts == 2 ? product.a.rowStep : 2 * product.a.rowStep;
        for (int row = 0; row < kMaxTileRows; ++row) {
            aRowOffsets[row] = row / 2 * pairStep + row % 2 * oddStep;
        }
    }
};

// d = alpha * (total + earlier) + beta * c, in any layout. `earlier` and `c` may be null.
template <class T>
struct DotOutput {
    Matrix<T*> earlier, c, d;
    bool hasContiguousRows, hasContiguousColumns;  // true of all three
    T alpha, beta;

    DotOutput from(int64_t row, int64_t col) const {
        return {earlier.from(row, col),
                c.from(row, col),
                d.from(row, col),
                hasContiguousRows,
                hasContiguousColumns,
                alpha,
                beta};
    }
};

// The totals few[i] . many[j], for contiguous rows of `depth` scalars.
template <class T>
struct Dots {
    const T* few;
    int64_t fewStride, fewCount;
    const T* many;
    int64_t manyStride, manyCount;
    int64_t depth;
    bool isLone;  // the whole output is one element, whose sum is then taken in several chains
    DotOutput<T> output;
};

template <class T>
struct Kernels {
    using TileKernel = void (*)(const Tile<T>&);

    const char* target;
    int64_t lanes;
    int laneShift;     // log2(lanes): a division would be felt by the smallest products
    bool readsRagged;  // whether a tile may be that
    int tallVectors;   // in a row of the tile that suits many rows
    int maxRows[kMaxTileVectors + 1];  // of a tile, by its vectors; 0 if there is none
    TileKernel tile[kMaxTileVectors + 1][kMaxTileRows + 1];  // by vectors and rows
    TileKernel packingTile[kMaxTileVectors + 1];             // with the most rows

    void (*dots)(const Dots<T>& dots);
    // From a + bi, in place, a - bi; and in `swapped`, b + ai. It rounds up to whole vectors.
    void (*conjugate)(T* numbers, T* swapped, int64_t scalars);
    // A real product of gapless row-major matrices with k <= kMaxNarrowDepth and n, k <= lanes.
    void (*narrow)(const Product<T*>& product);
    // One with k <= kMaxShallowDepth, whose B, C and D have contiguous rows of at least a vector.
    void (*shallow)(const Product<T*>& product);
    // Any product, one element at a time.
    void (*tiny)(const Product<T*>& product);
    // Bare real products with n <= lanes, whose B and D have contiguous rows.
    void (*thinRepeats)(const Product<T*>& product, const Repeats& repeats);

    // Between matrices of any layout that do not overlap.
    void (*copy)(const Matrix<T*>& from, const Matrix<T*>& to, const Extent& extent);
    // Copies B into consecutive strips `nr` scalars wide, padding the last vector with zeros.
    void (*pack)(const Matrix<T*>& b, const Extent& extent, int64_t nr, T* strips);
    void (*finish)(const T* sums, int64_t sumsStep, const Extent& extent, const Output<T>& output);
    void (*add)(const T* from, T* to, int64_t count);

    // For 32F products that are summed in 64F. `from` has contiguous rows, and the doubles no gaps.
    void (*widen)(const Matrix<float*>& from, const Extent& extent, double* to);
    void (*finishAsFloats)(const double* sums, const Product<float*>& product);

    int64_t vectorsIn(int64_t scalars) const { return (scalars + lanes - 1) >> laneShift; }

    // The widest tile that cuts a row of `width` scalars into even pieces. It is wider or narrower
    // than usual if that way it holds all `rows`.
    int64_t tileVectorsFor(int64_t rows, int64_t width) const {
        const int64_t rowVectors = vectorsIn(width);
        if (rowVectors <= tallVectors) return rowVectors;
        int64_t widest = tallVectors;
        if (widest > 2 && rows <= maxRows[widest - 1]) --widest;
        while (widest < kMaxTileVectors && maxRows[widest + 1] >= rows) ++widest;
        return evenBlock(rowVectors, widest, 1);
    }
};

// Those of the best target that this CPU has.
template <class T>
const Kernels<T>& activeKernels();

}  // namespace xcore_kernels::gemm::cpu
