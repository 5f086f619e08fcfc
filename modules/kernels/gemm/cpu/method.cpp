#include "gemm/cpu/method.hpp"

#include <algorithm>
#include <cmath>

#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

using Layout = Shape::Layout;
using namespace tuning;

constexpr double real(int64_t count) { return static_cast<double>(count); }

// Fewer rows or columns than a vector has lanes move in blocks of 16 bytes, and more in squares.
template <class T>
inline double turningCycles(const Kernels<T>& kernels, Extent extent) {
    constexpr int64_t kBlockLanes = 16 / sizeof(T);
    int64_t scalars = std::min(extent.rows, extent.cols) * extent.parts;
    if (scalars > kernels.lanes && extent.parts < kBlockLanes)
        scalars = kernels.vectorsIn(scalars) * kernels.lanes;
    const int64_t blocks = divideUp(scalars, kBlockLanes) * std::max(extent.rows, extent.cols);
    return kCallCycles + real(blocks) * kTurnedBlockCycles;
}

template <class T>
inline bool suitsRuns(const Kernels<T>& kernels, const Shape& shape) {
    return shape.k >= kMinDepthInRuns &&
           shape.m * shape.parts * kernels.vectorsIn(shape.n * shape.parts) <= kMaxVectorsInRuns;
}

template <class T>
inline double tileCycles(const Kernels<T>& kernels, const Shape& shape) {
    const int parts = shape.parts;
    const double rowVectors = real(kernels.vectorsIn(shape.n * parts));
    const double sums = real(shape.m * parts) * rowVectors;
    const double waits = suitsRuns(kernels, shape) ? 0 : std::max(0.0, kSumsInFlight - sums);
    double cycles = real(shape.k) * (sums * kMultiplyAddCycles + waits * kWaitCycles +
                                     rowVectors * kLoadCycles) +
                    real(shape.m) * rowVectors * kTransferCycles;

    if (shape.a == Layout::ColumnMajor && shape.m * parts > kMaxSkinnyRows &&
        shape.k > kMaxUnpackedDepth)
        cycles += turningCycles(kernels, {shape.m, shape.k, parts});
    if (shape.b == Layout::ColumnMajor) {
        cycles += turningCycles(kernels, {shape.k, shape.n, parts});
    } else if (!kernels.readsRagged && (shape.n * parts & (kernels.lanes - 1)) != 0) {
        cycles += real(shape.k + shape.m) * kRaggedRowCycles;
    }
    const int stagings = (shape.c == Layout::ColumnMajor) + (shape.d == Layout::ColumnMajor);
    if (stagings > 0) cycles += stagings * turningCycles(kernels, {shape.m, shape.n, parts});
    return cycles;
}

template <class T>
inline double dotCycles(const Kernels<T>& kernels, const Shape& shape) {
    const int parts = shape.parts;
    const double depthVectors = real(kernels.vectorsIn(shape.k * parts));
    const double rows = real(shape.m), passes = real(divideUp(shape.m, kDotGroup));
    double cycles = kCallCycles + real(roundUp(shape.n, kDotGroup) * parts) *
                                      (depthVectors * (rows + passes) * kMultiplyAddCycles +
                                       rows * kHorizontalSumCycles);
    if (shape.a == Layout::ColumnMajor) cycles += turningCycles(kernels, {shape.m, shape.k, parts});
    if (shape.b == Layout::RowMajor) cycles += turningCycles(kernels, {shape.k, shape.n, parts});
    return cycles;
}

// A small output has too few tiles to share out, and shorter sums are more accurate too. Slices
// stay long enough for starting them and adding them up to cost a few hundredths of the work.
int slicesFor(const Shape& shape, const Method& method) {
    if (shape.k < 2 * (method.dots ? kMinDotSliceDepth : kMinSliceDepth)) return 1;
    const double scalars = real(shape.m) * real(shape.n * shape.parts);
    if (scalars > kMaxSplitScalars) return 1;
    const double depthForWork = kSliceCycles * real(shape.k) / method.cycles;
    const double leastDepth =
        std::max(method.dots ? kMinDotSliceDepth
                             : std::clamp<double>(depthForWork, kMinSliceDepth, kLongSliceDepth),
                 kSliceDepthForSide * std::sqrt(scalars));
    const double most =
        std::min({real(shape.k) / leastDepth, double{kMaxSlices}, kMaxPartialScalars / scalars});
    int slices = 1;
    while (2 * slices <= most) slices *= 2;
    return slices;
}

}  // namespace

template <class T>
Method chooseMethod(const Kernels<T>& kernels, const Shape& shape, const Overrides& overrides) {
    Method method{false, false, false, 1, tileCycles(kernels, shape)};
    const auto consider = [&](bool dots, bool transposed, double cycles) {
        if (cycles < kChangingShare * method.cycles) method = {dots, transposed, false, 1, cycles};
    };
    const Shape turned = shape.transposed();
    const bool hasLanes = kernels.lanes > 1;  // which the other methods are there to fill
    if (hasLanes) consider(false, true, tileCycles(kernels, turned));

    const bool turnsDots = shape.m > shape.n;
    if (std::min(shape.m, shape.n) <= kMaxDotRows &&
        (overrides.route ? overrides.forces("dot") : hasLanes && shape.k > kMaxNarrowDepth)) {
        const double cycles = dotCycles(kernels, turnsDots ? turned : shape);
        if (overrides.route) method.cycles = HUGE_VAL;
        consider(true, turnsDots, cycles);
    }
    method.inRuns = !method.dots && suitsRuns(kernels, method.transposed ? turned : shape);
    method.slices = overrides.slices > 0 ? overrides.slices : slicesFor(shape, method);

    const int64_t inputVectors = kernels.vectorsIn((shape.m + shape.n) * shape.k * shape.parts);
    method.cycles = std::max(method.cycles, real(inputVectors) * kTransferCycles);
    return method;
}

template <class T>
bool turnsForSteps(const Kernels<T>& kernels, const Product<T*>& product) {
    Shape shape = product.shape();
    const auto refine = [&](Layout& layout, const Matrix<T*>& matrix, int64_t rows, int64_t cols) {
        if (rows == 1 && cols > 1 && matrix.colStep != product.parts) layout = Layout::ColumnMajor;
        if (cols == 1 && rows > 1 && matrix.rowStep != product.parts) layout = Layout::RowMajor;
    };
    refine(shape.a, product.a, shape.m, shape.k);
    refine(shape.b, product.b, shape.k, shape.n);
    refine(shape.c, product.readsC() ? product.c : product.d, shape.m, shape.n);
    refine(shape.d, product.d, shape.m, shape.n);
    return tileCycles(kernels, shape.transposed()) < kChangingShare * tileCycles(kernels, shape);
}

template bool turnsForSteps(const Kernels<float>&, const Product<float*>&);
template bool turnsForSteps(const Kernels<double>&, const Product<double*>&);
template Method chooseMethod(const Kernels<float>&, const Shape&, const Overrides&);
template Method chooseMethod(const Kernels<double>&, const Shape&, const Overrides&);

}  // namespace xcore_kernels::gemm::cpu
