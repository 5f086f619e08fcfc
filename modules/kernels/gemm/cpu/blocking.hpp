// How the microkernel's tiles move through the caches. No choice here changes a result, so these
// may look at row steps and cache sizes.
#pragma once

#include <cstdint>

#include "base/context.hpp"
#include "gemm/cpu/kernels.hpp"

namespace xcore_kernels::gemm::cpu {

enum class TileRoute : uint8_t {
    Stream,  // one wide tile holds all the rows, and B is read once, in place
    Skinny,  // short strips of B, each used by all the rows while the next one is fetched
    Packed   // long panels of B wait in the second-level cache while A streams past
};
constexpr const char* kTileRouteNames[] = {"stream", "skinny", "packed"};

// Chosen once for the whole product.
struct Strategy {
    TileRoute route;
    int64_t cacheBytes;
    bool prefetchesFactors, prefetchesOutput;
    bool sumsInRuns;
};

enum class Packing : uint8_t {
    None,      // but for a strip that ends inside a vector, where the kernel reads whole ones
    OnTheWay,  // the first tile of each strip copies what it reads
    Ahead      // each panel, before its first tile
};

// In elements. Each level is a multiple of the one before it.
struct Blocking {
    int64_t mr, chunkRows, mc;  // the rows of a tile, of the tiles that share a strip, of a block
    int64_t nr, panelCols, nc;  // the columns of a tile, of what is packed at once, of a block
    int64_t kc;
    bool packsA;
    Packing packsB;
    bool prefetchesFactors, prefetchesOutput;
    bool sumsInRuns;
};

template <class T>
Strategy chooseStrategy(const Product<T*>& product, bool sumsInRuns, const Overrides& overrides);

// For one task's part of the product.
template <class T>
Blocking chooseBlocking(const Kernels<T>& kernels, const Product<T*>& product,
                        const Strategy& strategy);

}  // namespace xcore_kernels::gemm::cpu
