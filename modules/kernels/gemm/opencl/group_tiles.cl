// For GPUs. A work-group computes SIDE x SIDE scalars, staging DEPTH steps of k in local memory
// while the next ones are on their way. A complex product runs as a real one with twice the rows
// and columns, whose 2 x 2 blocks are combined at the end.
// The host defines SIDE, DEPTH and ITEM_SIDE, a multiple of 4.

#define ITEMS_ACROSS (SIDE / ITEM_SIDE)
#define GROUP_SIZE (ITEMS_ACROSS * ITEMS_ACROSS)
#define LOADS (SIDE * DEPTH / GROUP_SIZE)
#define QUADS (ITEM_SIDE / 4)
#define PITCH (SIDE + 4)  // spreads a transposing store over the banks
#define Real4 JOIN(Real, 4)

#if GROUP_SIZE % SIDE != 0 || GROUP_SIZE % (2 * DEPTH) != 0 || SIDE * DEPTH % GROUP_SIZE != 0
#error "the work-items do not cover a staged block evenly"
#endif

// One work-item's share of staging a factor. "Outer" is the axis that is not k.
typedef struct {
    __global const Real* from;
    long fromStep, blockStep;
    int outerLeft, outerStep;
    int depth, depthStep;
    int to, toStep;
} Loader;

// `factor` is outer x k. Neighbouring work-items read along its contiguous axis.
static INLINE void aim(Loader* loader, Matrix factor, long firstOuter, long outerCount,
                       int isComplex) {
    const int item = get_local_id(0);
    const bool alongDepth = abs(factor.colStep) < abs(factor.rowStep);
    const int outer = alongDepth ? item / DEPTH : item % SIDE;
    loader->depth = alongDepth ? item % DEPTH : item / SIDE;
    loader->outerStep = alongDepth ? GROUP_SIZE / DEPTH : 0;
    loader->depthStep = alongDepth ? 0 : GROUP_SIZE / SIDE;
    loader->outerLeft = (int)min(outerCount - firstOuter, (long)SIDE) - outer;
    loader->from = factor.data + scalarOffset(firstOuter + outer, factor.rowStep, isComplex) +
                   loader->depth * factor.colStep;
    loader->fromStep =
        (loader->outerStep >> isComplex) * factor.rowStep + loader->depthStep * factor.colStep;
    loader->blockStep = DEPTH * factor.colStep;
    loader->to = loader->depth * PITCH + outer;
    loader->toStep = loader->depthStep * PITCH + loader->outerStep;
}

// Beyond the factor's edges the block holds zeros.
static INLINE void fetch(Loader* loader, long depthLeft, Real* values) {
    const int depthCount = (int)min(depthLeft, (long)DEPTH) - loader->depth;
    UNROLL
    for (int i = 0; i < LOADS; ++i) {
        const bool inside =
            i * loader->outerStep < loader->outerLeft && i * loader->depthStep < depthCount;
        values[i] = inside ? loader->from[i * loader->fromStep] : 0;
    }
    loader->from += loader->blockStep;
}

static INLINE void stage(const Loader* loader, const Real* values, __local Real* block) {
    UNROLL
    for (int i = 0; i < LOADS; ++i) block[loader->to + i * loader->toStep] = values[i];
}

// A work-item's rows, or columns, come in fours spread over the tile, so that neighbours read
// neighbouring local memory.
static INLINE int placeOf(int item, int index) {
    return index / 4 * (SIDE / QUADS) + item * 4 + index % 4;
}

static INLINE void readStaged(__local const Real* line, int item, Real* values) {
    UNROLL
    for (int i = 0; i < ITEM_SIDE; i += 4) {
        const Real4 quad = *(__local const Real4*)(line + placeOf(item, i));
        values[i] = quad.x;
        values[i + 1] = quad.y;
        values[i + 2] = quad.z;
        values[i + 3] = quad.w;
    }
}

static INLINE void accumulate(__local const Real* aBlock, __local const Real* bBlock,
                              Real sums[ITEM_SIDE][ITEM_SIDE]) {
    UNROLL
    for (int step = 0; step < DEPTH; ++step) {
        Real a[ITEM_SIDE], b[ITEM_SIDE];
        readStaged(aBlock + step * PITCH, get_local_id(0) / ITEMS_ACROSS, a);
        readStaged(bBlock + step * PITCH, get_local_id(0) % ITEMS_ACROSS, b);
        UNROLL
        for (int i = 0; i < ITEM_SIDE; ++i) {
            UNROLL
            for (int j = 0; j < ITEM_SIDE; ++j) sums[i][j] += a[i] * b[j];
        }
    }
}

static INLINE void finishPair(const Product* product, long row, long scalar, Real first,
                              Real second) {
    const long width = product->n << product->isComplex;
    if (row < product->m && scalar < width) finishScalar(product, row, scalar, first);
    if (row < product->m && scalar + 1 < width) finishScalar(product, row, scalar + 1, second);
}

static INLINE void finishItem(const Product* product, long firstRow, long firstScalar,
                              Real sums[ITEM_SIDE][ITEM_SIDE]) {
    const int isComplex = product->isComplex;
    UNROLL
    for (int i = 0; i < ITEM_SIDE; i += 2) {
        const long row = (firstRow + placeOf(get_local_id(0) / ITEMS_ACROSS, i)) >> isComplex;
        UNROLL
        for (int j = 0; j < ITEM_SIDE; j += 2) {
            const long scalar = firstScalar + placeOf(get_local_id(0) % ITEMS_ACROSS, j);
            finishPair(product, row, scalar,
                       isComplex ? sums[i][j] - sums[i + 1][j + 1] : sums[i][j],
                       isComplex ? sums[i][j + 1] + sums[i + 1][j] : sums[i][j + 1]);
            if (!isComplex)
                finishPair(product, row + 1, scalar, sums[i + 1][j], sums[i + 1][j + 1]);
        }
    }
}

__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void multiplyGroupTiles(
    PRODUCT_PARAMETERS, long sliceDepth) {
    __local Real4 aQuads[DEPTH * PITCH / 4], bQuads[DEPTH * PITCH / 4];
    __local Real* aBlock = (__local Real*)aQuads;
    __local Real* bBlock = (__local Real*)bQuads;
    Product product = PRODUCT;
    takeSlice(&product, sliceDepth);

    const uint tilesAcross = ((n << isComplex) + SIDE - 1) / SIDE;
    const long firstRow = (long)((uint)get_group_id(0) / tilesAcross) * SIDE;
    const long firstScalar = (long)((uint)get_group_id(0) % tilesAcross) * SIDE;
    const Matrix bTransposed = {product.b.data, bColStep, bRowStep};
    Loader aLoader, bLoader;
    aim(&aLoader, product.a, firstRow, m << isComplex, isComplex);
    aim(&bLoader, bTransposed, firstScalar, n << isComplex, isComplex);

    Real sums[ITEM_SIDE][ITEM_SIDE] = {{0}};
    Real aNext[LOADS], bNext[LOADS];
    fetch(&aLoader, product.k, aNext);
    fetch(&bLoader, product.k, bNext);
    for (long left = product.k; left > 0; left -= DEPTH) {
        stage(&aLoader, aNext, aBlock);
        stage(&bLoader, bNext, bBlock);
        barrier(CLK_LOCAL_MEM_FENCE);
        fetch(&aLoader, left - DEPTH, aNext);
        fetch(&bLoader, left - DEPTH, bNext);
        accumulate(aBlock, bBlock, sums);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    finishItem(&product, firstRow, firstScalar, sums);
}
