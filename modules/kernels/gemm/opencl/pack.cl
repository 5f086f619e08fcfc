// For CPU devices: copies b, of k x n, into consecutive strips of d, padded with zeros. A strip is
// k rows of d's row step, a multiple of LANES.
// The host defines a work-item's share of b: PACK_STEPS by PACK_WIDTH, both multiples of LANES.

// Unzipping a square of lanes log2(LANES) times transposes it.
static INLINE void transposeSquare(__global const Real* from, long fromStep, __global Real* to,
                                   long toStep) {
    Vector rows[LANES], unzipped[LANES];
    UNROLL
    for (int i = 0; i < LANES; ++i) rows[i] = loadVector(from + i * fromStep);
    UNROLL
    for (int span = LANES; span > 1; span /= 2) {
        UNROLL
        for (int i = 0; i < LANES / 2; ++i) {
            unzipped[i] = (Vector)(rows[2 * i].even, rows[2 * i + 1].even);
            unzipped[i + LANES / 2] = (Vector)(rows[2 * i].odd, rows[2 * i + 1].odd);
        }
        UNROLL
        for (int i = 0; i < LANES; ++i) rows[i] = unzipped[i];
    }
    UNROLL
    for (int i = 0; i < LANES; ++i) storeVector(rows[i], to + i * toStep);
}

__kernel void packStrips(PRODUCT_PARAMETERS) {
    const Product product = PRODUCT;
    const long strip = dRowStep;
    const long width = n << isComplex;
    const long firstStep = get_global_id(0) * PACK_STEPS;
    const long lastStep = min(firstStep + PACK_STEPS, k);
    const long firstScalar = get_global_id(1) * PACK_WIDTH;
    const long lastScalar = min(firstScalar + PACK_WIDTH, (width + strip - 1) / strip * strip);

    for (long scalar = firstScalar; scalar < lastScalar; scalar += LANES) {
        __global Real* to = product.d.data + scalar / strip * strip * k + scalar % strip;
        long step = firstStep;
        if (!isComplex && bRowStep == 1 && scalar + LANES <= width) {
            for (; step + LANES <= lastStep; step += LANES) {
                transposeSquare(scalarAt(product.b, step, scalar, 0), bColStep, to + step * strip,
                                strip);
            }
        }
        for (; step < lastStep; ++step) {
            storeVector(loadRun(scalarAt(product.b, step, scalar, isComplex), bColStep,
                                width - scalar, isComplex),
                        to + step * strip);
        }
    }
}
