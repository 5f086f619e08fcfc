// Picks the route of a product.
#include "gemm/cpu/multiply.hpp"

#include <algorithm>

#include "base/cache.hpp"
#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "gemm/cpu/blocking.hpp"
#include "gemm/cpu/dots.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/method.hpp"
#include "gemm/cpu/shallow.hpp"
#include "gemm/cpu/share.hpp"
#include "gemm/cpu/small.hpp"
#include "gemm/cpu/stage.hpp"
#include "gemm/cpu/tiles.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

template <class T>
constexpr int64_t kBytes = sizeof(T);

template <class T>
inline bool isTiny(const Product<T*>& product, const Overrides& overrides) {
    if (overrides.route) return overrides.forces("tiny");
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
bool isSmall(const Kernels<T>& kernels, const Product<T*>& product, const Method& method) {
    const int slices = method.slices;
    // A slice counts alone if the output is one tile, or if the factors fit L2. Otherwise the tile
    // routes' prefetching is faster.
    const bool countsSlices =
        slices > 1 &&
        (std::max(product.m, product.n) * product.parts <= kMaxTileRows ||
         (product.m + product.n) * product.k * product.parts * kBytes<T> <= level2CacheBytes());
    const int64_t k = countsSlices ? product.k / slices : product.k;
    constexpr int64_t kMost = tuning::kMaxSmallBytes / kBytes<T>;
    const int64_t width = kernels.vectorsIn(product.n * product.parts) * kernels.lanes;
    if (method.inRuns) return width * k <= 4 * kMost;
    // Writing is then most of the work, and strips are a poor order for it.
    if (k < tuning::kMinPrefetchingDepth && product.m > kMaxTileRows &&
        width > tuning::kMaxPlainSide && product.m * width > tuning::kMaxStripwiseBytes / kBytes<T>)
        return false;
    return width * k <= kMost && product.m * width <= 4 * kMost &&
           product.m * product.parts * k <= 4 * kMost;
}

// A small product for one thread that needs no weighing of methods. Like them, this must not
// depend on the row steps.
template <class T>
inline bool isPlain(const Product<T*>& product, int64_t lanes, const Overrides& overrides) {
    if (overrides.route || overrides.slices > 0) return false;
    constexpr int64_t kMost = tuning::kMaxPlainSide;
    const int64_t width = product.n * product.parts;
    if (product.m * product.parts > kMost || width > kMost || product.k > kMost) return false;
    constexpr int64_t kShort = tuning::kMaxShortPlainSide;
    if (width < lanes) return std::max(product.m, product.k) <= kShort;
    return product.k <= kShort ||
           (product.m >= tuning::kMinPlainRows &&
            Shape::layoutOf(product.b, product.k, product.n) == Shape::Layout::RowMajor);
}

template <class T>
bool needsMethod(const Product<T*>& product, int64_t lanes, const Overrides& overrides) {
    return product.k > 0 && !isTiny(product, overrides) && !isPlain(product, lanes, overrides);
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

template <class T, class Times>
Path multiplyOriented(const Method& method, const Context& context, const Kernels<T>& kernels,
                      const Product<T*>& product, const Times& times) {
    const Team team(context, workOf(product, method.cycles));
    const auto share = [&](const Grid::Preference& preference, const auto& run) {
        for (int64_t i = 0; i < times.count; ++i) {
            const Product<T*>& one = times.at(product, i);
            method.slices > 1 ? shareOutSlices(team, one, method.slices, preference, run)
                              : shareOut(team, one, preference, run);
        }
    };
    if (method.dots) {
        share({product.m, kDotGroup, 0, 0}, [&](const Product<T*>& part) {
            multiplyByDots(kernels, part, product.m * product.n == 1);
        });
        return {"cpu", "dot", kernels.target, method.slices > 1};
    }
    const bool turnsA = product.a.colStep != product.parts;
    const Grid::Preference preference{2, std::max<int64_t>(1, kernels.lanes >> (product.parts - 1)),
                                      (turnsA ? tuning::kTurnedRowCost : tuning::kRowCost) +
                                          tuning::kCutRowCost / static_cast<double>(product.k),
                                      tuning::kColCost};
    if (!context.overrides.route && method.slices == 1 && isShallow(kernels, product)) {
        share(preference, [&](const Product<T*>& part) { multiplyShallow(kernels, part); });
        return {"cpu", "shallow", kernels.target};
    }
    if (context.overrides.route ? context.overrides.forces("small")
                                : isSmall(kernels, product, method)) {
        if (times.count > 1 && team.size() == 1 && method.slices == 1 && !needsStaging(product)) {
            multiplySmallRepeats(kernels, product, method.inRuns,
                                 {times.count, times.aStep, times.bStep, times.dStep});
        } else {
            share(preference,
                  [&](const Product<T*>& part) { multiplySmall(kernels, part, method.inRuns); });
        }
        return {"cpu", "small", kernels.target, method.slices > 1};
    }
    const Strategy strategy = chooseStrategy(product, method.inRuns, context.overrides);
    share(preference, [&](const Product<T*>& part) {
        multiplyByTiles(kernels, part, chooseBlocking(kernels, part, strategy));
    });
    return {"cpu", kTileRouteNames[static_cast<int>(strategy.route)], kernels.target,
            method.slices > 1};
}

template <class T, class Times>
Path multiplyNarrow(const Context& context, const Kernels<T>& kernels, const Product<T*>& product,
                    const Times& times) {
    const auto vectors =
        static_cast<double>(kernels.vectorsIn(product.m * (product.k + 2 * product.n)));
    const Team team(context, workOf(product, vectors * tuning::kTransferCycles));
    for (int64_t i = 0; i < times.count; ++i)
        shareOut(team, times.at(product, i), {16, product.n, 0, 0}, kernels.narrow);
    return {"cpu", "narrow", kernels.target};
}

template <class T, class Times = Once>
Path multiplyWith(const Method& method, const Context& context, const Kernels<T>& kernels,
                  const Product<T*>& product, const Times& times = {}) {
    if (!context.overrides.route && !method.dots && product.k <= kMaxNarrowDepth) {
        if (product.m >= product.n) {
            if (isNarrow(product, kernels.lanes))
                return multiplyNarrow(context, kernels, product, times);
        } else if (isNarrow(product.transposed(), kernels.lanes)) {
            return multiplyNarrow(context, kernels, product.transposed(), times.transposed());
        }
    }
    const bool mayFollowSteps = !method.dots && method.slices == 1 &&
                                product.k < tuning::kMinDepthInRuns &&
                                std::min({product.m, product.n, product.k}) == 1;
    if (mayFollowSteps ? turnsForSteps(kernels, product) : method.transposed)
        return multiplyOriented(method, context, kernels, product.transposed(), times.transposed());
    return multiplyOriented(method, context, kernels, product, times);
}

}  // namespace

template <class T>
std::optional<Path> multiply(const Context& context, const Product<T*>& product) {
    const Kernels<T>& kernels = activeKernels<T>();
    if (product.k == 0) {
        scale(kernels, product);
        return Path{"cpu", "scale", kernels.target};
    }
    if (isTiny(product, context.overrides)) {
        kernels.tiny(product);
        return Path{"cpu", "tiny", kernels.target};
    }
    if (isPlain(product, kernels.lanes, context.overrides)) {
        if (isShallow(kernels, product)) {
            multiplyShallow(kernels, product);
            return Path{"cpu", "shallow", kernels.target};
        }
        multiplySmall(kernels, product);
        return Path{"cpu", "small", kernels.target};
    }
    const Method method = chooseMethod(kernels, product.shape(), context.overrides);
    return multiplyWith(method, context, kernels, product);
}

template <class T>
void multiplyRepeats(const Context& context, const Product<T*>& product, const Repeats& repeats) {
    const Kernels<T>& kernels = activeKernels<T>();
    if (!needsMethod(product, kernels.lanes, context.overrides)) {
        for (int64_t i = 0; i < repeats.count; ++i) multiply(context, repeats.at(product, i));
        return;
    }
    multiplyWith(chooseMethod(kernels, product.shape(), context.overrides), context, kernels,
                 product, repeats);
}

template <class T>
Path multiplyViaCopy(const Context& context, const Product<T*>& product, Overlap overlap) {
    const Kernels<T>& kernels = activeKernels<T>();
    const int64_t elementBytes = product.parts * kBytes<T>;
    const int64_t kept = Scratch::kKeptBytes[Scratch::kOverlap] / elementBytes;
    const int64_t rows = overlap == Overlap::RowByRow
                             ? std::clamp<int64_t>(kept / product.n, 1, product.m)
                             : product.m;
    const int64_t cols = overlap == Overlap::ColumnByColumn
                             ? std::clamp<int64_t>(kept / product.m, 1, product.n)
                             : product.n;
    const Scratch scratch(Scratch::kOverlap, rows * cols * elementBytes);

    // The copy, in however many blocks, follows the method of the product itself, to get its bits.
    const bool isDirect = !needsMethod(product, kernels.lanes, context.overrides);
    const Method method =
        isDirect ? Method{} : chooseMethod(kernels, product.shape(), context.overrides);
    Path path;
    for (int64_t row = 0; row < product.m; row += rows) {
        for (int64_t col = 0; col < product.n; col += cols) {
            const Product<T*> block = product.block({row, std::min(rows, product.m - row)},
                                                    {col, std::min(cols, product.n - col)});
            Product<T*> apart = block;
            apart.d = block.outputAt(scratch.as<T>());
            path = isDirect ? *multiply(context, apart)
                            : multiplyWith(method, context, kernels, apart);
            kernels.copy(apart.d, block.d, block.output());
        }
    }
    return path;
}

template std::optional<Path> multiply(const Context&, const Product<float*>&);
template std::optional<Path> multiply(const Context&, const Product<double*>&);
template void multiplyRepeats(const Context&, const Product<float*>&, const Repeats&);
template void multiplyRepeats(const Context&, const Product<double*>&, const Repeats&);
template Path multiplyViaCopy(const Context&, const Product<float*>&, Overlap);
template Path multiplyViaCopy(const Context&, const Product<double*>&, Overlap);

}  // namespace xcore_kernels::gemm::cpu
