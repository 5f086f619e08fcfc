// Chooses the route for softmax and its logarithmic forms, and shares the slices among threads.
#include <algorithm>

#include "base/cache.hpp"
#include "base/copy.hpp"
#include "base/runs.hpp"
#include "softmax/backends.hpp"
#include "softmax/cpu/split.hpp"
#include "softmax/cpu/work.hpp"
#include "softmax/slicing.hpp"

namespace xcore_kernels::softmax::cpu {
namespace {

enum class Route { ShortRows, Rows, LongRows, Columns, LongColumns, Folded };
constexpr const char* kRouteNames[] = {"shortrows", "rows",        "longrows",
                                       "columns",   "longcolumns", "folded"};

// Whether a batch of whole columns stays in the cache from one pass to the next.
bool fitsInCache(const Sliced& src, int64_t lanes, int64_t scalarBytes) {
    constexpr int64_t kBatch = tuning::kMinBatchColumnBytes;
    if (src.length <= tuning::kMaxRowsInSet) return true;
    const int64_t rowBytes = src.width * scalarBytes;
    const int64_t batchBytes = std::min(kBatch, roundUp(rowBytes, lanes * scalarBytes));
    if (src.length * (batchBytes + kCacheLineBytes) > tuning::kScratchBytes) return false;
    if (rowBytes <= kBatch) return true;
    // Those near the middle row's sets, on both sides of it.
    int64_t inOneSet = 1;
    for (int64_t apart = 1; apart <= src.length / 2; ++apart)
        inOneSet += (apart * rowBytes + kBatch / 2) % tuning::kCacheWayBytes < kBatch ? 2 : 0;
    return inOneSet <= tuning::kMaxRowsInSet;
}

// From the shape alone, since it fixes the bits.
Route routeFor(const Sliced& src, int64_t lanes, int64_t scalarBytes) {
    if (src.isRows()) {
        if (src.length > tuning::kRowPart) return Route::LongRows;
        const bool isShort = src.length <= tuning::kMaxShortRowVectors * lanes;
        return isShort && src.starts.elements() >= tuning::kMinShortRows ? Route::ShortRows
                                                                         : Route::Rows;
    }
    // Folded rows are whole vectors, where others would end in a partial one.
    const bool isFoldable =
        src.width % lanes != 0 && src.width <= tuning::kMaxFoldedWidth &&
        src.length >= std::max(tuning::kMinFoldedLength, tuning::kMinFoldedAspect * src.width);
    if (isFoldable && 4 * src.width < 3 * roundUp(src.width, lanes)) return Route::Folded;
    if (fitsInCache(src, lanes, scalarBytes)) return Route::Columns;
    return isFoldable ? Route::Folded : Route::LongColumns;
}

template <class T>
class Normalizer {
public:
    Normalizer(const Kernels<T>& kernels, const Slicing& slicing, Route route)
        : kernels_(kernels),
          slicing_(slicing),
          route_(route),
          layout_{&slicing.src.starts, &slicing.dst.starts} {}

    void run(const Context& context) const {
        const Sliced& src = slicing_.src;
        const int64_t slices = layout_.elements();
        const Team team(context, workOf(kernels_, slices * src.length, src.isRows() ? slices : 0));
        if (sharesParts(slices, team.size())) return normalize({0, slices}, &team);
        const int64_t unit = src.isRows()              ? 1
                             : route_ == Route::Folded ? src.width
                                                       : tuning::kMinBatchColumnBytes / kBytes;
        team.forEachBlock(slices, unit, [&](Range block) { normalize(block, nullptr); });
    }

private:
    static constexpr int64_t kBytes = sizeof(T);

    // Whether the threads share each slice's parts, for want of enough whole slices.
    bool sharesParts(int64_t slices, int threads) const {
        const Sliced& src = slicing_.src;
        if (route_ == Route::LongColumns) {
            return slices < tuning::kMinColumnsEach * threads &&
                   src.length > tuning::kColumnPart * (threads - 1);
        }
        return (route_ == Route::LongRows || route_ == Route::Folded) &&
               slices < 4 * src.width * threads;
    }

    void normalize(Range range, const Team* team) const {
        const Scratch scratch(Scratch::kTask, tuning::kScratchBytes);
        const int64_t length = slicing_.src.length;
        const int64_t most = route_ == Route::LongRows ? 1
                             : route_ == Route::LongColumns
                                 ? (team ? tuning::kMaxSharedColumns : tuning::kMaxBatch)
                             : route_ == Route::Folded ? slicing_.src.width
                                                       : range.size;
        RunCursor<2> cursor(layout_, range.begin);
        for (int64_t left = range.size; left > 0;) {
            auto block = cursor.take(std::min(left, most));
            left -= block.elements();
            if (slicing_.src.isRows() && block.length == 1) {
                process({block.as<T>(0), block.as<T>(1), length, block.rows,
                         block.steps[0] / kBytes, block.steps[1] / kBytes},
                        team, scratch);
                continue;
            }
            // Columns; or rows that start one element apart, as a sliding window's do.
            const int64_t srcStep = slicing_.src.stepBytes / kBytes;
            const int64_t dstStep = slicing_.src.isRows() ? 1 : slicing_.dst.stepBytes / kBytes;
            for (int64_t row = 0; row < block.rows; ++row, block.nextRow()) {
                process({block.as<T>(0), block.as<T>(1), length, block.length, srcStep, dstStep},
                        team, scratch);
            }
        }
    }

    void process(const Slices<T>& slices, const Team* team, const Scratch& scratch) const {
        const Function function = slicing_.function;
        switch (route_) {
            case Route::ShortRows:
                return kernels_.normalizeShortRows(function, slices, scratch.as<T>());
            case Route::Rows:
                return kernels_.rows.normalize(function, slices, scratch.as<T>());
            case Route::Columns:
                return kernels_.columns.normalize(function, slices, scratch.as<T>());
            case Route::LongRows:
                return normalizeInParts(kernels_, team, function, Split::Row, slices);
            case Route::LongColumns:
                return normalizeInParts(kernels_, team, function, Split::Columns, slices);
            case Route::Folded:
                return normalizeInParts(kernels_, team, function, Split::Folded, slices);
        }
    }

    const Kernels<T>& kernels_;
    const Slicing& slicing_;
    Route route_;
    RunLayout layout_;
};

template <class T>
std::optional<Path> normalizeAs(const Context& context, const Plan& plan, const ArrayView& src,
                                const ArrayView& dst) {
    const Kernels<T>& kernels = activeKernels<T>();
    const Slicing slicing(plan, src, dst);
    const Route route = routeFor(slicing.src, kernels.lanes, sizeof(T));
    const bool needsDense =
        slicing.src.isRows() || route == Route::Folded || slicing.src.length == 1;
    if (needsDense && !slicing.dst.isDense) {
        ArrayView dense = gaplessLike(dst);
        const Scratch memory(Scratch::kOverlap, dense.bytes());
        dense.host = memory.as<void>();
        const std::optional<Path> path = normalizeAs<T>(context, plan, src, dense);
        copyElements(dense, dst);
        return path;
    }
    if ((needsDense && !slicing.src.isDense) || isClobberedBy(src, dst)) {
        return normalizeAs<T>(context, plan, StagedInput(src, true).view(), dst);
    }
    Normalizer<T>(kernels, slicing, route).run(context);
    return Path{"cpu", kRouteNames[static_cast<int>(route)], kernels.target};
}

}  // namespace

std::optional<Path> normalize(const Context& context, const Plan& plan, const ArrayView& src,
                              const ArrayView& dst) {
    return plan.dstType.depth == Depth::F32 ? normalizeAs<float>(context, plan, src, dst)
                                            : normalizeAs<double>(context, plan, src, dst);
}

}  // namespace xcore_kernels::softmax::cpu
