// A batch of small products in one launch, read where they lie. A work-item computes ROWS rows by
// one vector. The host defines ROWS, IS_COMPLEX and HAS_ROWS: whether B's are contiguous.

#define Vector VECTOR(Real)

DEFINE_LOAD(loadReals, Real)
DEFINE_STORE(storeReals, Real)

// Of one row of B.
static INLINE Vector loadFactor(__global const Real* from, long colStep, int count) {
#if HAS_ROWS
    return loadReals(from, count);
#else
    Real lanes[LANES];
    UNROLL
    for (int i = 0; i < LANES; ++i)
        lanes[i] = i < count ? from[(i >> IS_COMPLEX) * colStep + (i & IS_COMPLEX)] : 0;
    return VECTOR(vload)(0, lanes);
#endif
}

// Steps count scalars, and `width` the scalars in a row of D.
__kernel void multiplyBatch(Layout layout, __global uchar* d, __global const uchar* a,
                            __global const uchar* b, long m, long width, long k, long aRowStep,
                            long aColStep, long bRowStep, long bColStep, long dRowStep) {
    const uint across = (width + LANES - 1) / LANES, tiles = across * (uint)((m + ROWS - 1) / ROWS);
    const long index = get_global_id(0) / tiles;
    if (index >= layout.pieces) return;
    const uint tile = get_global_id(0) - index * tiles;
    const long row = tile / across * (long)ROWS, scalar = tile % across * (long)LANES;
    const int count = (int)min(width - scalar, (long)LANES);
    Piece piece;
    findPiece(&piece, &layout, index);

    // Past the last row, that one is computed again.
    __global const Real* aRows[ROWS];
    Vector sums[ROWS][1 + IS_COMPLEX];
    UNROLL
    for (int i = 0; i < ROWS; ++i) {
        aRows[i] = (__global const Real*)(a + piece.offsets[1]) + min(row + i, m - 1) * aRowStep;
        sums[i][0] = sums[i][IS_COMPLEX] = 0;
    }
    __global const Real* bRow =
        (__global const Real*)(b + piece.offsets[2]) + (scalar >> IS_COMPLEX) * bColStep;
    for (long step = 0; step < k; ++step, bRow += bRowStep) {
        const Vector factor = loadFactor(bRow, bColStep, count);
        UNROLL
        for (int i = 0; i < ROWS; ++i) {
            UNROLL
            for (int part = 0; part <= IS_COMPLEX; ++part)
                sums[i][part] += aRows[i][step * aColStep + part] * factor;
        }
    }
    UNROLL
    for (int i = 0; i < ROWS; ++i) {
#if IS_COMPLEX
        sums[i][0].even -= sums[i][1].odd;
        sums[i][0].odd += sums[i][1].even;
#endif
        if (row + i < m)
            storeReals(sums[i][0],
                       (__global Real*)(d + piece.offsets[0]) + (row + i) * dRowStep + scalar,
                       count);
    }
}
