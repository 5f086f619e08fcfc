// For Intel's GPUs, where passing a value round a subgroup is cheaper than local memory. Each of a
// subgroup's 16 work-items fetches one step of k of ITEM_ROWS rows of A for them all, and sums four
// columns. The host defines ROWS, COLS, ITEM_ROWS, ITEM_COLS and EMULATES.

#define LANES 16
#if ITEM_COLS != 4 || COLS != LANES * ITEM_COLS
#error "a subgroup must span the tile"
#endif

#if EMULATES
#define SUBGROUP (get_local_id(0) / LANES)
#define LANE (get_local_id(0) % LANES)
#define FROM_LANE(lane, fetched, source) (source)
#else
#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#define SUBGROUP get_sub_group_id()
#define LANE get_sub_group_local_id()
#define FROM_LANE(lane, fetched, source) sub_group_broadcast(fetched, lane)
__attribute__((intel_reqd_sub_group_size(LANES)))
#endif
KERNEL_FOR(ROWS / ITEM_ROWS * LANES)
void multiplyGroupTiles(PRODUCT_PARAMETERS, long sliceDepth) {
    Product product = PRODUCT;
    takeSlice(&product, sliceDepth);
    const long2 corner = tileCorner(&product, get_group_id(0));
    const long row = corner.x + SUBGROUP * ITEM_ROWS, scalar = corner.y + LANE * ITEM_COLS;

    // Past an edge, the last row or column is read again, since every lane has to take part.
    long aOffsets[ITEM_ROWS], bOffsets[ITEM_COLS];
    UNROLL
    for (int i = 0; i < ITEM_ROWS; ++i)
        aOffsets[i] = scalarOffset(min(row + i, (m << isComplex) - 1), aRowStep, isComplex);
    UNROLL
    for (int j = 0; j < ITEM_COLS; ++j)
        bOffsets[j] = scalarOffset(min(scalar + j, (n << isComplex) - 1), bColStep, isComplex);
    const bool isQuad = bColStep == 1 + isComplex && scalar + ITEM_COLS <= n << isComplex;

    Real sums[ITEM_ROWS][ITEM_COLS] = {{0}};
    for (long first = 0; first < product.k; first += LANES) {
        const int steps = (int)min(product.k - first, (long)LANES);
        __global const Real* const aBlock = product.a.data + first * aColStep;
        Real fetched[ITEM_ROWS];
        UNROLL
        for (int i = 0; i < ITEM_ROWS; ++i)
            fetched[i] = aBlock[aOffsets[i] + min((int)LANE, steps - 1) * aColStep];

        for (int step = 0; step < steps; ++step) {
            __global const Real* const bRow = product.b.data + (first + step) * bRowStep;
            Real b[ITEM_COLS];
            spillQuad(isQuad ? vload4(0, bRow + bOffsets[0])
                             : (Real4)(bRow[bOffsets[0]], bRow[bOffsets[1]], bRow[bOffsets[2]],
                                       bRow[bOffsets[3]]),
                      b);
            UNROLL
            for (int i = 0; i < ITEM_ROWS; ++i) {
                const Real a = FROM_LANE(step, fetched[i], aBlock[aOffsets[i] + step * aColStep]);
                UNROLL
                for (int j = 0; j < ITEM_COLS; ++j) sums[i][j] += a * b[j];
            }
        }
    }
    UNROLL
    for (int i = 0; i < ITEM_ROWS; i += 2) finishRowPair(&product, row + i, scalar, 0, sums + i);
}
