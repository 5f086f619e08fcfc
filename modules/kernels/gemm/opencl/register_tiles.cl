// For CPU devices. A work-item, alone in its group, keeps ROWS x VECTORS vectors of sums in
// registers. A complex product runs as a real one with twice the rows and columns.
// The host defines ROWS, which is even, VECTORS, and ITEM_TILES, the tiles of one work-item.

#define STRIP (VECTORS * LANES)
#define ITEM_ROWS (ROWS * ITEM_TILES)

// Rows past the last one repeat it. `isWhole` says that b's rows are STRIP contiguous scalars.
static INLINE void accumulate(const Product* product, long firstRow, Matrix b, long width,
                              bool isWhole, Vector result[ROWS][VECTORS]) {
    const int isComplex = product->isComplex;
    const long lastRow = (product->m << isComplex) - 1;
    long offsets[ROWS];
    UNROLL
    for (int i = 0; i < ROWS; ++i) {
        offsets[i] = scalarOffset(min(firstRow + i, lastRow), product->a.rowStep, isComplex);
    }
    Vector sums[ROWS][VECTORS] = {{0}};
    __global const Real* a = product->a.data;
    long left = product->k;
    do {
        Vector row[VECTORS];
        UNROLL
        for (int v = 0; v < VECTORS; ++v) {
            row[v] = isWhole ? loadVector(b.data + v * LANES)
                             : loadRun(scalarAt(b, 0, v * LANES, isComplex), b.colStep,
                                       width - v * LANES, isComplex);
        }
        UNROLL
        for (int i = 0; i < ROWS; ++i) {
            UNROLL
            for (int v = 0; v < VECTORS; ++v) sums[i][v] += a[offsets[i]] * row[v];
        }
        a += product->a.colStep;
        b.data += b.rowStep;
    } while (--left != 0);
    UNROLL
    for (int i = 0; i < ROWS; ++i) {
        UNROLL
        for (int v = 0; v < VECTORS; ++v) result[i][v] = sums[i][v];
    }
}

// Inlined beside the rest of the kernel, this loop loses sums to the stack.
static __attribute__((noinline)) void accumulateWhole(const Product* product, long firstRow,
                                                      Matrix b, Vector result[ROWS][VECTORS]) {
    accumulate(product, firstRow, b, STRIP, true, result);
}

static INLINE Vector timesI(Vector numbers) {
    Vector turned;
    turned.even = -numbers.odd;
    turned.odd = numbers.even;
    return turned;
}

static INLINE void finishRow(const Product* product, long row, long firstScalar, long width,
                             const Vector* sums) {
    const int isComplex = product->isComplex;
    const bool readsC = product->beta != 0;
    long done = 0;
    if (product->d.colStep == 1 + isComplex && (!readsC || product->c.colStep == 1 + isComplex)) {
        for (; done + LANES <= width; done += LANES) {
            Vector values = product->alpha * sums[done / LANES];
            if (readsC) {
                values += product->beta *
                          loadVector(scalarAt(product->c, row, firstScalar, isComplex) + done);
            }
            storeVector(values, scalarAt(product->d, row, firstScalar, isComplex) + done);
        }
    }
    for (; done < width; ++done) {
        finishScalar(product, row, firstScalar + done, ((const Real*)sums)[done]);
    }
}

static INLINE void finishTile(const Product* product, long firstRow, long firstScalar, long width,
                              Vector sums[ROWS][VECTORS]) {
    const int isComplex = product->isComplex;
    for (int i = 0; i < ROWS && (firstRow + i) >> isComplex < product->m; i += 1 + isComplex) {
        if (isComplex) {
            UNROLL
            for (int v = 0; v < VECTORS; ++v) sums[i][v] += timesI(sums[i + 1][v]);
        }
        finishRow(product, (firstRow + i) >> isComplex, firstScalar, width, sums[i]);
    }
}

// Asks for a tile's part of c or d, to have it when the sums are ready.
static INLINE void prefetchTile(const Product* product, Matrix matrix, long firstRow,
                                long firstScalar) {
    const int isComplex = product->isComplex;
    if (matrix.colStep != 1 + isComplex) return;
    for (int i = 0; i < ROWS >> isComplex; ++i) {
        __global const Real* row =
            scalarAt(matrix, (firstRow >> isComplex) + i, firstScalar, isComplex);
        UNROLL
        for (int j = 0; j < STRIP; j += 64 / sizeof(Real)) prefetchLine(row + j);
    }
}

// Consecutive work-items go down one strip of b, which so stays cached. If `bStripStep` is not 0,
// b is packed, with its strips that far apart.
__kernel void multiplyRegisterTiles(PRODUCT_PARAMETERS, long sliceDepth, long bStripStep) {
    Product product = PRODUCT;
    takeSlice(&product, sliceDepth);
    const long rows = m << isComplex;
    const long itemsDown = (rows + ITEM_ROWS - 1) / ITEM_ROWS;
    const long down = get_global_id(0) % itemsDown;
    const long firstScalar = get_global_id(0) / itemsDown * STRIP;
    const long width = min((n << isComplex) - firstScalar, (long)STRIP);

    Matrix b = product.b;
    b.data = bStripStep != 0 ? b.data + firstScalar / STRIP * bStripStep
                             : scalarAt(b, 0, firstScalar, isComplex);
    const bool isWhole = bStripStep != 0 || (width == STRIP && b.colStep == 1 + isComplex);
    for (long row = down * ITEM_ROWS; row < min((down + 1) * ITEM_ROWS, rows); row += ROWS) {
        if (beta != 0) prefetchTile(&product, product.c, row, firstScalar);
        prefetchTile(&product, product.d, row, firstScalar);
        Vector sums[ROWS][VECTORS];
        if (isWhole) {
            accumulateWhole(&product, row, b, sums);
        } else {
            accumulate(&product, row, b, width, false, sums);
        }
        finishTile(&product, row, firstScalar, width, sums);
    }
}
