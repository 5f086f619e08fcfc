// For CPU devices: a real product of few rows, as dot products with the lanes along k.
// The host defines ITEM_COLS, the columns of one work-item, a multiple of DOTS.

#define DOTS 4

static INLINE Real sumOfLanes(Vector values) {
    Real lanes[LANES];
    storeVector(values, lanes);
    UNROLL
    for (int span = LANES / 2; span > 0; span /= 2) {
        UNROLL
        for (int i = 0; i < span; ++i) lanes[i] += lanes[i + span];
    }
    return lanes[0];
}

// DOTS neighbouring elements of one row. Columns past the last one repeat it.
static INLINE void computeDots(const Product* product, long row, long firstCol) {
    const Matrix a = product->a, b = product->b;
    Vector sums[DOTS] = {0};
    for (long step = 0; step < product->k; step += LANES) {
        const long count = product->k - step;
        const Vector few = loadRun(scalarAt(a, row, step, 0), a.colStep, count, 0);
        UNROLL
        for (int j = 0; j < DOTS; ++j) {
            const long col = min(firstCol + j, product->n - 1);
            sums[j] += few * loadRun(scalarAt(b, step, col, 0), b.rowStep, count, 0);
        }
    }
    UNROLL
    for (int j = 0; j < DOTS; ++j) {
        if (firstCol + j < product->n)
            finishScalar(product, row, firstCol + j, sumOfLanes(sums[j]));
    }
}

__kernel void multiplyDots(PRODUCT_PARAMETERS, long sliceDepth) {
    Product product = PRODUCT;
    takeSlice(&product, sliceDepth);
    const long first = get_global_id(0) * ITEM_COLS;
    for (long col = first; col < min(first + ITEM_COLS, n); col += DOTS) {
        for (long row = 0; row < m; ++row) computeDots(&product, row, col);
    }
}
