#include "gemm/cpu/method.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <cmath>

#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

using Layout = Shape::Layout;
using namespace tuning;

// A division would be felt by the smallest products.
double vectorsIn(int64_t scalars, int64_t lanes) {
    return static_cast<double>((scalars + lanes - 1) >> hwy::Num0BitsBelowLS1Bit_Nonzero64(lanes));
}

double transposing(bool needed, double vectors) { return needed ? vectors * kTransposeCycles : 0; }

// Turning C and D round, when their rows are not contiguous.
double stagingCycles(const Shape& shape, double outputVectors) {
    return transposing(shape.c == Layout::ColumnMajor, outputVectors) +
           transposing(shape.d == Layout::ColumnMajor, outputVectors);
}

double tileCycles(const Shape& shape, int64_t lanes) {
    const double rowVectors = vectorsIn(shape.n * shape.parts, lanes);
    const auto m = static_cast<double>(shape.m);
    const auto k = static_cast<double>(shape.k);
    const double eachStep =
        std::max(m * shape.parts * rowVectors * kMultiplyAddCycles, kMultiplyAddLatency);
    const bool packsA = shape.a == Layout::ColumnMajor && shape.m * shape.parts > kMaxSkinnyRows &&
                        shape.k > kMaxUnpackedDepth;
    return transposing(packsA, m * vectorsIn(shape.k * shape.parts, lanes)) + k * eachStep +
           m * rowVectors * kTransferCycles +
           transposing(shape.b == Layout::ColumnMajor, k * rowVectors) +
           stagingCycles(shape, m * rowVectors);
}

double dotCycles(const Shape& shape, int64_t lanes) {
    const double depthVectors = vectorsIn(shape.k * shape.parts, lanes);
    const auto m = static_cast<double>(shape.m);
    const auto n = static_cast<double>(shape.n);
    const auto copying = [&](bool needed, double rows) {
        return transposing(needed, depthVectors * (rows > kMaxPlanes ? 2 * rows : rows));
    };
    return m * shape.parts * n * (depthVectors * kMultiplyAddCycles + kHorizontalSumCycles) +
           copying(shape.a == Layout::ColumnMajor, m) + copying(shape.b == Layout::RowMajor, n);
}

// A small output has too few tiles to share out, and shorter sums are more accurate too. Slices
// stay long enough for adding them up to cost a hundredth or two of the work.
int slicesFor(const Shape& shape, int64_t minDepth) {
    if (shape.k < 2 * minDepth) return 1;
    const auto scalars = static_cast<double>(shape.m) * static_cast<double>(shape.n * shape.parts);
    if (scalars > kMaxSplitScalars) return 1;
    const double leastDepth =
        std::max(static_cast<double>(minDepth), kSliceDepthForSide * std::sqrt(scalars));
    const double most = std::min({static_cast<double>(shape.k) / leastDepth, double{kMaxSlices},
                                  kMaxPartialScalars / scalars});
    int slices = 1;
    while (2 * slices <= most) slices *= 2;
    return slices;
}

}  // namespace

Method chooseMethod(const Shape& shape, int64_t lanes, const Overrides& overrides) {
    const Shape turned = shape.transposed();
    Method method{false, false, slicesFor(shape, kMinSliceDepth), tileCycles(shape, lanes)};
    if (const double cycles = tileCycles(turned, lanes); cycles < kTurningShare * method.cycles) {
        method.transposed = true;
        method.cycles = cycles;
    }

    const bool thinAsIs = shape.m <= shape.n;
    const Shape& thin = thinAsIs ? shape : turned;
    if (thin.m <= kMaxDotRows && (!overrides.route || overrides.forces("dot"))) {
        if (const double cycles = dotCycles(thin, lanes);
            cycles < method.cycles || overrides.route) {
            method = {true, !thinAsIs, slicesFor(shape, kMinDotSliceDepth), cycles};
        }
    }
    if (overrides.slices > 0) method.slices = overrides.slices;

    const double inputVectors = vectorsIn((shape.m + shape.n) * shape.k * shape.parts, lanes);
    method.cycles = std::max(method.cycles, inputVectors * kTransferCycles);
    return method;
}

}  // namespace xcore_kernels::gemm::cpu
