// Brings DEPTH steps of k of a factor into local memory, by way of registers, so that the next ones
// can be on their way during the arithmetic. "Outer" is the axis that is not k, and `side` is the
// tile's size along it.

#define GROUP_SIZE (ROWS / ITEM_ROWS * (COLS / ITEM_COLS))
#define LOADS(side) ((side)*DEPTH / GROUP_SIZE)
#define MOST_LOADS LOADS(ROWS > COLS ? ROWS : COLS)
#define PITCH(side) ((side) + 4)  // spreads a transposing store over the banks

#define COVERS(side) (GROUP_SIZE % (side) == 0 && (side)*DEPTH % GROUP_SIZE == 0)
#if !COVERS(ROWS) || !COVERS(COLS) || GROUP_SIZE % (2 * DEPTH) != 0
#error "the work-items do not cover a staged block evenly"
#endif

// One work-item's share.
typedef struct {
    __global const Real* from;
    long fromStep, blockStep;
    int count;  // of its loads, those inside the factor's outer edge
    int to, toStep;
} Loader;

// `factor` is outer x k, and neighbouring work-items read along its contiguous axis. Fetches the
// first block, which has only `head` steps and then zeros: all the later ones are whole.
static INLINE void start(Loader* loader, const Product* product, Matrix factor, long firstOuter,
                         long outerCount, int side, Real* values) {
    const int item = get_local_id(0), isComplex = product->isComplex;
    const bool alongDepth = abs(factor.colStep) < abs(factor.rowStep);
    const int outer = alongDepth ? item / DEPTH : item % side;
    const int depth = alongDepth ? item % DEPTH : item / side;
    const int outerStep = alongDepth ? GROUP_SIZE / DEPTH : 0;
    const int depthStep = alongDepth ? 0 : GROUP_SIZE / side;
    const int outerLeft = (int)min((outerCount << isComplex) - firstOuter, (long)side) - outer;
    const int head = (int)((product->k - 1) % DEPTH) + 1;

    __global const Real* from = factor.data + depth * factor.colStep +
                                scalarOffset(firstOuter + outer, factor.rowStep, isComplex);
    loader->fromStep = (outerStep >> isComplex) * factor.rowStep + depthStep * factor.colStep;
    loader->count = 0;
    UNROLL
    for (int i = 0; i < MOST_LOADS; ++i) {
        if (i >= LOADS(side)) continue;
        const bool isInside = i * outerStep < outerLeft;
        loader->count += isInside;
        values[i] = isInside && depth + i * depthStep < head ? from[i * loader->fromStep] : 0;
    }
    loader->from = from + head * factor.colStep;
    loader->blockStep = DEPTH * factor.colStep;
    loader->to = depth * PITCH(side) + outer;
    loader->toStep = depthStep * PITCH(side) + outerStep;
}

static INLINE void fetch(Loader* loader, int side, Real* values) {
    __global const Real* from = loader->from;
    UNROLL
    for (int i = 0; i < MOST_LOADS; ++i, from += loader->fromStep) {
        if (i < LOADS(side) && i < loader->count) values[i] = *from;
    }
    loader->from += loader->blockStep;
}

static INLINE void stage(const Loader* loader, int side, const Real* values, __local Real* block) {
    UNROLL
    for (int i = 0; i < MOST_LOADS; ++i) {
        if (i < LOADS(side)) block[loader->to + i * loader->toStep] = values[i];
    }
}
