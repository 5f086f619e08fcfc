// For CPU devices: copies b, of k x n, into consecutive strips of d, padded with zeros. A strip is
// k rows of d's row step, a multiple of LANES.
// The host defines PACK_STEPS, a multiple of LANES, and PACK_STRIPS: a work-item's share of b.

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
    const long firstScalar = get_global_id(1) * PACK_STRIPS * strip;
    const long lastScalar = min(firstScalar + PACK_STRIPS * strip, width);

    for (long start = firstScalar; start < lastScalar; start += strip) {
        __global Real* to = product.d.data + start * k;
        long step = firstStep;
        if (!isComplex && bRowStep == 1 && start + strip <= width) {
            step += (lastStep - firstStep) / LANES * LANES;
            for (long j = 0; j < strip; j += LANES) {
                for (long i = firstStep; i < step; i += LANES) {
                    transposeSquare(scalarAt(product.b, i, start + j, 0), bColStep,
                                    to + i * strip + j, strip);
                }
            }
        }
        for (; step < lastStep; ++step) {
            for (long j = 0; j < strip; j += LANES) {
                storeVector(loadRun(scalarAt(product.b, step, start + j, isComplex), bColStep,
                                    width - start - j, isComplex),
                            to + step * strip + j);
            }
        }
    }
}
