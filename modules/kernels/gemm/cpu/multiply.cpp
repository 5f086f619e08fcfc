// Picks a route and shares the work among threads.
#include "gemm/cpu/multiply.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "gemm/cpu/blocking.hpp"
#include "gemm/cpu/dots.hpp"
#include "gemm/cpu/grid.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/method.hpp"
#include "gemm/cpu/small.hpp"
#include "gemm/cpu/stage.hpp"
#include "gemm/cpu/tiles.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

template <class T>
constexpr int64_t kBytes = sizeof(T);

template <class T>
bool isTiny(const Product<T*>& product) {
    constexpr int64_t kMost = tuning::kMaxTinyOperations;
    return std::max({product.m, product.n, product.k}) <= kMost &&
           product.m * product.n * product.k * product.parts * product.parts <= kMost;
}

template <class T>
bool isNarrow(const Product<T*>& product, int64_t lanes) {
    const auto gapless = [](const Matrix<T*>& matrix, int64_t cols) {
        return matrix.colStep == 1 && matrix.rowStep == cols;
    };
    return product.m >= tuning::kMinNarrowRows && product.parts == 1 && product.n < lanes &&
           product.k <= std::min<int64_t>(kMaxNarrowDepth, lanes) &&
           gapless(product.a, product.k) && gapless(product.d, product.n) &&
           (!product.readsC() || gapless(product.c, product.n));
}

template <class T>
bool isSmall(const Product<T*>& product) {
    constexpr int64_t kMost = tuning::kMaxSmallBytes / kBytes<T>;
    const int64_t width = roundUp(product.n * product.parts, 16);
    return width * product.k <= kMost && product.m * width <= 4 * kMost &&
           product.m * product.parts * product.k <= 4 * kMost;
}

// A small product for one thread that needs no weighing of methods. Like them, this must not
// depend on the row steps.
template <class T>
bool isPlain(const Product<T*>& product, int64_t lanes) {
    constexpr int64_t kMost = tuning::kMaxPlainSide;
    const int64_t width = product.n * product.parts;
    if (product.m * product.parts > kMost || width > kMost || product.k > kMost) return false;
    return width >= lanes ? product.m >= 4 || product.k <= lanes
                          : std::max(product.m, product.k) <= 16;
}

// With no product term, D is beta * C, or zero.
template <class T>
void scale(const Kernels<T>& kernels, const Product<T*>& product) {
    const Scratch scratch(Scratch::kTask, tuning::kMaxStagedScalars * kBytes<T>);
    forEachStagedBlock(product.output(), [&](Range rows, Range cols) {
        const Product<T*> block = product.block(rows, cols);
        writeStaged(kernels, block, scratch.as<T>(), [&](const Output<T>& output) {
            if (output.c) {
                return kernels.finish(output.c, output.cStep, block.output(),
                                      {nullptr, 0, output.d, output.dStep, output.beta, 0});
            }
            for (int64_t row = 0; row < block.m; ++row) {
                std::fill_n(output.from(row, 0).d, block.output().width(), T{0});
            }
        });
    });
}

// Calls run(part) on rectangles that together make the product.
template <class T, class Run>
void shareOut(const Team& team, const Product<T*>& product, const Method& method,
              const Grid::Preference& preference, const Run& run) {
    if (team.size() == 1) return run(product);
    // Spare tasks let a fast core take over from a slow one. They cost a few percent in extra
    // packing, which is wasted on two cores: those are alike.
    const auto spare =
        static_cast<int64_t>(method.cycles / (team.size() * tuning::kMinSpareTaskCycles));
    const Grid grid(product.output(),
                    team.size() * std::clamp<int64_t>(
                                      spare, 1, team.size() > 2 ? tuning::kMaxTasksPerThread : 1),
                    preference);
    team.forEach(grid.size(),
                 [&](int64_t task) { run(product.block(grid.rows(task), grid.cols(task))); });
}

// As shareOut, with each slice of k summed apart. The slices are then added in index order.
template <class T, class Run>
void shareOutSlices(const Team& team, const Product<T*>& product, const Method& method,
                    const Grid::Preference& preference, const Run& run) {
    const int64_t depth = roundUp(divideUp(product.k, method.slices), 16);
    const int64_t slices = divideUp(product.k, depth);
    const int64_t scalars = product.m * product.n * product.parts;
    const int64_t stride = roundUp(scalars, 16);
    const Scratch partials(Scratch::kPartials, slices * stride * kBytes<T>);
    T* const sums = partials.as<T>();

    const Grid grid(product.output(), divideUp(team.size(), slices), preference);
    team.forEach(slices * grid.size(), [&](int64_t task) {
        const int64_t index = task / grid.size();
        const int64_t cell = task % grid.size();
        const Product<T*> slice = product.slice(blockOf(product.k, depth, index),
                                                product.outputAt(sums + index * stride));
        run(slice.block(grid.rows(cell), grid.cols(cell)));
    });

    const Kernels<T>& kernels = activeKernels<T>();
    for (int64_t index = 1; index < slices; ++index)
        kernels.add(sums + index * stride, sums, scalars);
    const Scratch staging(Scratch::kTask, tuning::kMaxStagedScalars * kBytes<T>);
    finishSums(kernels, product, product.outputAt(sums), staging.as<T>());
}

template <class T>
Path multiplyBy(const Method& method, const Context& context, const Kernels<T>& kernels,
                const Product<T*>& product) {
    const Team team(context, method.cycles);
    const auto share = [&](const Grid::Preference& preference, const auto& run) {
        if (method.slices > 1) return shareOutSlices(team, product, method, preference, run);
        shareOut(team, product, method, preference, run);
    };
    if (method.dots) {
        share({product.m, 4, 0, 0},
              [&](const Product<T*>& part) { multiplyByDots(kernels, part); });
        return {"cpu", "dot", kernels.target, method.slices > 1};
    }
    const bool turnsA = product.a.colStep != product.parts;
    const Grid::Preference preference{2, std::max<int64_t>(1, kernels.lanes >> (product.parts - 1)),
                                      (turnsA ? tuning::kTurnedRowCost : tuning::kRowCost) +
                                          tuning::kCutRowCost / static_cast<double>(product.k),
                                      tuning::kColCost};
    if (context.overrides.route ? context.overrides.forces("small") : isSmall(product)) {
        share(preference, [&](const Product<T*>& part) { multiplySmall(kernels, part); });
        return {"cpu", "small", kernels.target, method.slices > 1};
    }
    const Strategy strategy = chooseStrategy(product, context.overrides);
    share(preference, [&](const Product<T*>& part) {
        multiplyByTiles(kernels, part, chooseBlocking(kernels, part, strategy));
    });
    return {"cpu", kTileRouteNames[static_cast<int>(strategy.route)], kernels.target,
            method.slices > 1};
}

template <class T>
Path multiplyNarrow(const Context& context, const Kernels<T>& kernels, const Product<T*>& product) {
    const auto vectors =
        static_cast<double>(product.m * (product.k + 2 * product.n) / kernels.lanes);
    const Method method{false, false, 1, vectors * tuning::kTransferCycles};
    shareOut(Team(context, method.cycles), product, method, {16, product.n, 0, 0}, kernels.narrow);
    return {"cpu", "narrow", kernels.target};
}

}  // namespace

template <class T>
Path multiply(const Context& context, const Product<T*>& product) {
    const Kernels<T>& kernels = activeKernels<T>();
    if (product.k == 0) {
        scale(kernels, product);
        return {"cpu", "scale", kernels.target};
    }
    const bool free = context.overrides.route == nullptr;
    if (free ? isTiny(product) : context.overrides.forces("tiny")) {
        kernels.tiny(product);
        return {"cpu", "tiny", kernels.target};
    }
    if (free && context.overrides.slices == 0 && isPlain(product, kernels.lanes)) {
        multiplySmall(kernels, product);
        return {"cpu", "small", kernels.target};
    }
    const Method method = chooseMethod(product.shape(), kernels.lanes, context.overrides);
    if (free && !method.dots && isNarrow(product, kernels.lanes)) {
        return multiplyNarrow(context, kernels, product);
    }
    if (method.transposed) return multiplyBy(method, context, kernels, product.transposed());
    return multiplyBy(method, context, kernels, product);
}

template <class T>
Path multiplyViaCopy(const Context& context, const Product<T*>& product) {
    const Scratch scratch(Scratch::kOutput, product.m * product.n * product.parts * kBytes<T>);
    Product<T*> apart = product;
    apart.d = product.outputAt(scratch.as<T>());
    const Path path = multiply(context, apart);
    activeKernels<T>().copy(apart.d, product.d, product.output());
    return path;
}

template Path multiply(const Context&, const Product<float*>&);
template Path multiply(const Context&, const Product<double*>&);
template Path multiplyViaCopy(const Context&, const Product<float*>&);
template Path multiplyViaCopy(const Context&, const Product<double*>&);

}  // namespace xcore_kernels::gemm::cpu
