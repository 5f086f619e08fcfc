// Converts the factors a block at a time, and hands the blocks to the 64F routes.
#include "gemm/cpu/widened.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/multiply.hpp"
#include "gemm/cpu/share.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

struct Blocks {
    int64_t rows, cols, depth;
};

// From the shape alone, as they fix the bits. B's are long along its contiguous axis.
Blocks blocksFor(const Shape& shape) {
    const int64_t side = tuning::kWidenedSide / shape.parts;
    if (std::max({shape.m, shape.n, shape.k}) <= side) return {shape.m, shape.n, shape.k};
    const int64_t rows = evenBlock(shape.m, side, 1);
    const int64_t room =
        std::clamp<int64_t>(rows, 8, 64) * tuning::kWidenedScalarsForRow / shape.parts;
    const int64_t length = std::max(side, room / rows);
    if (shape.b == Shape::Layout::RowMajor && shape.n > 1) {
        const int64_t cols = evenBlock(shape.n, length, 16);
        return {rows, cols, std::min({shape.k, length, std::max<int64_t>(room / cols, 8)})};
    }
    const int64_t depth = std::min(shape.k, length);
    return {rows, evenBlock(shape.n, std::clamp<int64_t>(room / depth, 16, length), 16), depth};
}

// In the order that it has in memory.
Matrix<double*> widened(const Kernels<double>& kernels, const Matrix<float*>& from,
                        const Extent& extent, double* to) {
    const bool turns =
        from.colStep != extent.parts || (extent.cols == 1 && from.rowStep == extent.parts);
    const Extent lines = turns ? extent.transposed() : extent;
    kernels.widen(turns ? from.transposed() : from, lines, to);
    const Matrix<double*> copy{to, lines.width(), extent.parts};
    return turns ? copy.transposed() : copy;
}

void multiplyBlock(const Context& context, const Product<float*>& block, int64_t depth) {
    const Kernels<double>& kernels = activeKernels<double>();
    const int parts = block.parts;
    const int64_t aScalars = roundUp(block.m * depth * parts, 8),
                  bScalars = roundUp(depth * block.n * parts, 8);
    const Scratch scratch(Scratch::kWidened, (aScalars + bScalars + block.m * block.n * parts) *
                                                 int64_t{sizeof(double)});
    auto* const a = scratch.as<double>();
    const Matrix<double*> sums{a + aScalars + bScalars, block.n * parts, parts};
    for (int64_t k = 0; k < block.k; k += depth) {
        const int64_t steps = std::min(depth, block.k - k);
        multiply<double>(
            context, {block.m, block.n, steps, parts,
                      widened(kernels, block.a.from(0, k), {block.m, steps, parts}, a),
                      widened(kernels, block.b.from(k, 0), {steps, block.n, parts}, a + aScalars),
                      k == 0 ? Matrix<double*>{} : sums, sums, 1, k == 0 ? 0.0 : 1.0});
    }
    kernels.finishAsFloats(sums.data, block);
}

void multiplyApart(const Context& context, const Product<float*>& product) {
    const Blocks blocks = blocksFor(product.shape());
    if (product.m <= blocks.rows && product.n <= blocks.cols)
        return multiplyBlock(context, product, blocks.depth);

    const auto vectors = static_cast<double>(
        activeKernels<double>().vectorsIn(product.n * product.parts) * product.k);
    const double cyclesEach =
        tuning::kTransferCycles +
        static_cast<double>(product.m * product.parts) * tuning::kMultiplyAddCycles;
    const Team team(context, workOf(product, vectors * cyclesEach));
    const Context alone{callingThreadOnly(), context.overrides, context.warn};
    const int64_t across = divideUp(product.n, blocks.cols);
    team.forEach(divideUp(product.m, blocks.rows) * across, [&](int64_t index) {
        multiplyBlock(alone,
                      product.block(blockOf(product.m, blocks.rows, index / across),
                                    blockOf(product.n, blocks.cols, index % across)),
                      blocks.depth);
    });
}

}  // namespace

Path multiplyWidened(const Context& context, const Product<float*>& product, Overlap overlap) {
    const Kernels<float>& kernels = activeKernels<float>();
    if (overlap == Overlap::None) {
        multiplyApart(context, product);
    } else {
        const Scratch scratch(Scratch::kOverlap,
                              product.m * product.n * product.parts * int64_t{sizeof(float)});
        Product<float*> apart = product;
        apart.d = product.outputAt(scratch.as<float>());
        multiplyApart(context, apart);
        kernels.copy(apart.d, product.d, product.output());
    }
    return {"cpu", "widened", kernels.target};
}

}  // namespace xcore_kernels::gemm::cpu
