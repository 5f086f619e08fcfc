// For GPUs. A work-group computes ROWS x COLS scalars from blocks of DEPTH steps of k, and each of
// its work-items ITEM_ROWS x ITEM_COLS of them. The host defines those, and:
//   MMA_LAYOUT  1 to hold the sums as the 64F tensor instructions do
//   MMA_ROWS    the rows of the instruction to use then: 16, 8, or 0 for plain arithmetic

// Work-items that run in step form a patch, whose rows and columns interleave in short runs, so
// that together they read few and neighbouring words of local memory.
#define ROW_RUN (MMA_LAYOUT || ITEM_ROWS < 4 ? 2 : 4)
#define LESSER(first, second) ((first) < (second) ? (first) : (second))
#define PATCH_DOWN LESSER(MMA_LAYOUT ? 8 : 4, ROWS / ITEM_ROWS)
#define PATCH_ACROSS LESSER(32 / PATCH_DOWN, COLS / ITEM_COLS)
#define ROW_SPREAD (PATCH_DOWN * ROW_RUN)
#define COL_SPREAD (PATCH_ACROSS * 4)

// Within the tile: the first row and column of a patch, and a work-item's place in it.
typedef struct {
    int row, col;
    int down, across;
} Place;

static INLINE void findPlace(Place* place) {
    const int item = get_local_id(0), patch = item / (PATCH_DOWN * PATCH_ACROSS);
    const int patchesAcross = COLS / (PATCH_ACROSS * ITEM_COLS);
    place->row = patch / patchesAcross * PATCH_DOWN * ITEM_ROWS;
    place->col = patch % patchesAcross * PATCH_ACROSS * ITEM_COLS;
    place->down = item / PATCH_ACROSS % PATCH_DOWN;
    place->across = item % PATCH_ACROSS;
}

static INLINE int rowOf(const Place* place, int i) {
    return place->row + place->down * ROW_RUN + i / ROW_RUN * ROW_SPREAD + i % ROW_RUN;
}

static INLINE int colOf(const Place* place, int j) {
    return place->col + place->across * 4 + placeInRow(j, COL_SPREAD);
}

#if MMA_ROWS

// A patch adds 16 rows by 8 columns by 8 steps. The columns are every other one of 16.
static INLINE void multiplyAdd(double2 a0, double2 a4, double b0, double b4, double* upper,
                               double* lower) {
#if MMA_ROWS == 16
    __asm__(
        "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
        "{%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
        : "+d"(upper[0]), "+d"(upper[2]), "+d"(lower[0]), "+d"(lower[2])
        : "d"(a0.x), "d"(a0.y), "d"(a4.x), "d"(a4.y), "d"(b0), "d"(b4));
#else
#define MMA(sums, a, b)                                                                  \
    __asm__("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%3},{%0,%1};" \
            : "+d"(sums[0]), "+d"(sums[2])                                               \
            : "d"(a), "d"(b))
    MMA(upper, a0.x, b0);
    MMA(lower, a0.y, b0);
    MMA(upper, a4.x, b4);
    MMA(lower, a4.y, b4);
#endif
}

static INLINE void accumulate(const Place* place, __local const Real* aBlock,
                              __local const Real* bBlock, Real sums[ITEM_ROWS][ITEM_COLS]) {
    aBlock += place->across * PITCH(ROWS) + place->row + 2 * place->down;
    bBlock += place->across * PITCH(COLS) + place->col + 2 * place->down;
    UNROLL
    for (int step = 0; step < DEPTH; step += 8) {
        UNROLL
        for (int i = 0; i < ITEM_ROWS; i += 2) {
            __local const Real2* a = (__local const Real2*)(aBlock + step * PITCH(ROWS) + 8 * i);
            UNROLL
            for (int j = 0; j < ITEM_COLS; j += 4) {
                __local const Real2* b =
                    (__local const Real2*)(bBlock + step * PITCH(COLS) + 4 * j);
                const Real2 a0 = a[0], a4 = a[2 * PITCH(ROWS)], b0 = b[0], b4 = b[2 * PITCH(COLS)];
                multiplyAdd(a0, a4, b0.x, b4.x, sums[i] + j, sums[i + 1] + j);
                multiplyAdd(a0, a4, b0.y, b4.y, sums[i] + j + 1, sums[i + 1] + j + 1);
            }
        }
    }
}

#else

static INLINE void accumulate(const Place* place, __local const Real* aBlock,
                              __local const Real* bBlock, Real sums[ITEM_ROWS][ITEM_COLS]) {
    UNROLL
    for (int step = 0; step < DEPTH; ++step) {
        Real a[ITEM_ROWS], b[ITEM_COLS];
        UNROLL
        for (int i = 0; i < ITEM_ROWS; i += ROW_RUN) {
            __local const Real* run = aBlock + step * PITCH(ROWS) + rowOf(place, i);
#if ROW_RUN == 4
            spillQuad(*(__local const Real4*)run, a + i);
#else
            const Real2 pair = *(__local const Real2*)run;
            a[i] = pair.x;
            a[i + 1] = pair.y;
#endif
        }
        UNROLL
        for (int j = 0; j < ITEM_COLS; j += 4)
            spillQuad(*(__local const Real4*)(bBlock + step * PITCH(COLS) + colOf(place, j)),
                      b + j);
        UNROLL
        for (int i = 0; i < ITEM_ROWS; ++i) {
            UNROLL
            for (int j = 0; j < ITEM_COLS; ++j) sums[i][j] += a[i] * b[j];
        }
    }
}

#endif

KERNEL_FOR(GROUP_SIZE)
void multiplyGroupTiles(PRODUCT_PARAMETERS, long sliceDepth) {
    // With two of each block, one barrier for each is enough.
    __local Real4 aQuads[2][DEPTH * PITCH(ROWS) / 4], bQuads[2][DEPTH * PITCH(COLS) / 4];
    Product product = PRODUCT;
    takeSlice(&product, sliceDepth);
    const long2 corner = tileCorner(&product, get_group_id(0));
    Place place;
    findPlace(&place);

    Loader aLoader, bLoader;
    Real aNext[LOADS(ROWS)], bNext[LOADS(COLS)];
    start(&aLoader, &product, product.a, corner.x, m, ROWS, aNext);
    start(&bLoader, &product, transposed(product.b), corner.y, n, COLS, bNext);

    Real sums[ITEM_ROWS][ITEM_COLS] = {{0}};
    for (uint later = (product.k - 1) / DEPTH; later != UINT_MAX; --later) {
        __local Real* aBlock = (__local Real*)aQuads[later % 2];
        __local Real* bBlock = (__local Real*)bQuads[later % 2];
        stage(&aLoader, ROWS, aNext, aBlock);
        stage(&bLoader, COLS, bNext, bBlock);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (later == 0) aLoader.count = bLoader.count = 0;
        fetch(&aLoader, ROWS, aNext);
        fetch(&bLoader, COLS, bNext);
        accumulate(&place, aBlock, bBlock, sums);
    }
    UNROLL
    for (int i = 0; i < ITEM_ROWS; i += 2) {
        finishRowPair(&product, corner.x + rowOf(&place, i), corner.y + colOf(&place, 0),
                      COL_SPREAD, sums + i);
    }
}
