#include "gemm/cpu/blocking.hpp"

#include <algorithm>
#include <iterator>

#include "base/cache.hpp"
#include "gemm/cpu/stage.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

using namespace tuning;

// Whether successive rows compete for a few sets of the cache.
template <class T>
bool rowsCollide(const Matrix<T*>& matrix) {
    return matrix.rowStep * int64_t{sizeof(T)} % kCollidingStepBytes == 0;
}

template <class T>
void blockForPanels(Blocking& blocking, const Product<T*>& product, int64_t cacheBytes) {
    const int64_t stripBytes = blocking.nr * product.parts * int64_t{sizeof(T)};  // for each k
    const int64_t panelSteps =
        std::max<int64_t>(1, cacheBytes * kPanelCachePercent / 100 / stripBytes);
    // A is read again for each panel, so a distant one wants them twice as wide and half as deep.
    const bool isDistant =
        product.m * product.k * product.parts * int64_t{sizeof(T)} > kDistantCaches * cacheBytes;
    const int64_t depth = isDistant ? divideUp(panelSteps - 1, 2) : panelSteps;
    blocking.kc = evenBlock(product.k, std::clamp<int64_t>(depth, 1, kMaxPanelDepth), 1);
    const bool isRowwise = product.k < kMinChunkedDepth && !needsStaging(product);
    blocking.panelCols =
        std::clamp<int64_t>(panelSteps / blocking.kc, 1, isRowwise ? product.n : kMaxPanelStrips) *
        blocking.nr;
    const int64_t tileRowBytes = blocking.mr * product.n * product.parts * int64_t{sizeof(T)};
    const int64_t tiles =
        isRowwise ? std::clamp<int64_t>(kRowwiseChunkBytes / tileRowBytes, 1, kMaxRowwiseTiles)
                  : kChunkTiles;
    blocking.chunkRows =
        needsStaging(product) ? roundUp(kStagedRows, blocking.mr) : tiles * blocking.mr;
    blocking.packsA = product.a.colStep != product.parts && product.k > kMaxUnpackedDepth;
    const bool staysCached =
        product.k <= kMaxUnpackedDepth || (product.k < kMinPrefetchingDepth &&
                                           product.m <= kMaxSkinnyRows && !rowsCollide(product.b));
    blocking.packsB = staysCached ? Packing::None : Packing::OnTheWay;
}

template <class T>
void blockForStrips(Blocking& blocking, const Product<T*>& product) {
    const int64_t rows = product.m * product.parts;
    blocking.kc = std::min(product.k, kStripDepth);
    const int64_t elementBytes = product.parts * int64_t{sizeof(T)};
    blocking.panelCols = std::max(
        roundUp(kMinPanelBytes / elementBytes, blocking.nr),
        blocking.nr *
            (needsStaging(product) || product.k < kMinChunkedDepth ? kShortPanelStrips : 1));
    blocking.chunkRows = roundUp(std::min(product.m, kMaxSkinnyRows), blocking.mr);
    blocking.packsB = rowsCollide(product.b) ? Packing::OnTheWay : Packing::None;
    if (rows <= kCollidingStreamRows && product.b.colStep == product.parts &&
        rowsCollide(product.b) && product.n > 2 * blocking.nr) {
        blocking.kc = std::min(product.k, kCollidingStreamDepth);
        blocking.panelCols = kMaxPanelStrips * blocking.nr;
    }
}

// Bounds the scratch for packed A and for the sums that wait between blocks of k.
template <class T>
void limitBlock(Blocking& blocking, const Product<T*>& product, int64_t carryBytes) {
    const int64_t elementBytes = product.parts * int64_t{sizeof(T)};
    int64_t rows = product.m;
    int64_t cols = product.n;
    if (blocking.packsA)
        rows = std::min(rows, kMaxPackedABytes / ((blocking.kc + 32) * elementBytes));
    if (blocking.kc < product.k) {
        const int64_t carried = carryBytes / (product.parts * elementBytes);
        rows = std::min({rows, kMaxBlockRows, std::max<int64_t>(1, carried / blocking.panelCols)});
        // Whole panels, rounded down so that the limit holds.
        cols = std::max<int64_t>(1, carried / rows / blocking.panelCols) * blocking.panelCols;
    }
    blocking.mc = evenBlock(product.m, rows, blocking.chunkRows);
    blocking.nc = evenBlock(product.n, cols, blocking.panelCols);
}

template <class T>
TileRoute routeFor(const Product<T*>& product, const Overrides& overrides) {
    for (size_t index = 0; index < std::size(kTileRouteNames); ++index) {
        if (overrides.forces(kTileRouteNames[index])) return static_cast<TileRoute>(index);
    }
    const int64_t rows = product.m * product.parts;
    if (rows <= kMaxStreamRows && product.b.colStep == product.parts) return TileRoute::Stream;
    return rows <= kMaxSkinnyRows && product.k >= kMinPrefetchingDepth ? TileRoute::Skinny
                                                                       : TileRoute::Packed;
}

}  // namespace

template <class T>
Strategy chooseStrategy(const Product<T*>& product, bool sumsInRuns, const Overrides& overrides) {
    const TileRoute route = routeFor(product, overrides);
    const int64_t cacheBytes = overrides.blockBytes > 0 ? overrides.blockBytes : level2CacheBytes();
    const int64_t cached = cacheBytes / (product.parts * int64_t{sizeof(T)});
    return {route, cacheBytes,
            route == TileRoute::Skinny &&
                (product.m + product.n) * product.k > kPrefetchedCaches * cached,
            product.k >= kMinPrefetchingDepth && product.m * product.n > kPrefetchedCaches * cached,
            sumsInRuns};
}

template <class T>
Blocking chooseBlocking(const Kernels<T>& kernels, const Product<T*>& product,
                        const Strategy& strategy) {
    const int parts = product.parts;
    const TileRoute route = strategy.route;
    const int64_t rows =
        route == TileRoute::Stream
            ? product.m * parts
            : std::max<int64_t>(product.m * parts, kernels.maxRows[kernels.tallVectors]);
    const int64_t vectors = kernels.tileVectorsFor(rows, product.n * parts);
    Blocking blocking{};
    blocking.mr = std::min<int64_t>(product.m, kernels.maxRows[vectors] / parts);
    blocking.nr = vectors * kernels.lanes / parts;
    blocking.prefetchesFactors = strategy.prefetchesFactors;
    blocking.prefetchesOutput = strategy.prefetchesOutput;

    const bool inPanels = route == TileRoute::Packed;
    if (inPanels) {
        blockForPanels(blocking, product, strategy.cacheBytes);
    } else {
        blockForStrips(blocking, product);
    }
    blocking.sumsInRuns = strategy.sumsInRuns;
    if (strategy.sumsInRuns) blocking.kc = std::min(product.k, roundUp(blocking.kc, kRunDepth));
    if (vectors > kernels.tallVectors) blocking.packsB = Packing::None;
    if (!hasContiguousRows(product.b, {product.k, product.n, parts}))
        blocking.packsB = Packing::Ahead;
    blocking.panelCols = evenBlock(product.n, blocking.panelCols, blocking.nr);
    limitBlock(
        blocking, product,
        inPanels ? std::min(kMaxCarryBytes, 8 * strategy.cacheBytes) : strategy.cacheBytes / 4);
    return blocking;
}

template Strategy chooseStrategy(const Product<float*>&, bool, const Overrides&);
template Strategy chooseStrategy(const Product<double*>&, bool, const Overrides&);
template Blocking chooseBlocking(const Kernels<float>&, const Product<float*>&, const Strategy&);
template Blocking chooseBlocking(const Kernels<double>&, const Product<double*>&, const Strategy&);

}  // namespace xcore_kernels::gemm::cpu
