// The last step of every GPU kernel. A work-item has sums for pairs of rows, and in each row
// ITEM_COLS scalars, as quads that start `spread` apart. A complex product runs as a real one with
// twice the rows and columns, whose 2 x 2 blocks are combined here.

#define Real2 JOIN(Real, 2)
#define Real4 JOIN(Real, 4)

static INLINE int placeInRow(int index, int spread) { return index / 4 * spread + index % 4; }

static INLINE void spillQuad(Real4 quad, Real* values) {
    values[0] = quad.x;
    values[1] = quad.y;
    values[2] = quad.z;
    values[3] = quad.w;
}

// What a pair of rows covers of C or D.
typedef struct {
    long row, scalar;
    int rows, scalars;  // as far as the matrix goes
    int spread, isComplex;
} Span;

static INLINE bool hasWholeQuads(Matrix matrix, const Span* span) {
    return span->scalars > placeInRow(ITEM_COLS - 1, span->spread) &&
           matrix.colStep == 1 + span->isComplex &&
           ((size_t)matrix.data | matrix.rowStep * sizeof(Real)) % sizeof(Real4) == 0;
}

// From a work-item's scalar j to its next one.
static INLINE long stepAfter(int j, Matrix matrix, const Span* span) {
    const long inPair = span->isComplex ? 1 : matrix.colStep;
    const long ofPair = matrix.colStep * (2 - span->isComplex);
    return j % 2 == 0 ? inPair : ofPair * (j % 4 == 1 ? 1 : span->spread / 2 - 1) - inPair;
}

// All the loads come before any use, so that they wait for memory together.
static INLINE void readSpan(Matrix matrix, const Span* span, Real values[2][ITEM_COLS]) {
    __global const Real* first = scalarAt(matrix, span->row, span->scalar, span->isComplex);
    const long toLower = span->rows == 2 ? matrix.rowStep : 0;
    if (hasWholeQuads(matrix, span)) {
        UNROLL
        for (int j = 0; j < ITEM_COLS; j += 4) {
            __global const Real* from = first + placeInRow(j, span->spread);
            spillQuad(*(__global const Real4*)from, values[0] + j);
            spillQuad(*(__global const Real4*)(from + toLower), values[1] + j);
        }
        return;
    }
    UNROLL
    for (int j = 0; j < ITEM_COLS; ++j) {
        const bool isInside = placeInRow(j, span->spread) < span->scalars;
        values[0][j] = isInside ? *first : 0;
        values[1][j] = isInside ? first[toLower] : 0;
        first += stepAfter(j, matrix, span);
    }
}

static INLINE void writeRow(Matrix matrix, const Span* span, int i, const Real* values) {
    __global Real* first = scalarAt(matrix, span->row + i, span->scalar, span->isComplex);
    if (hasWholeQuads(matrix, span)) {
        UNROLL
        for (int j = 0; j < ITEM_COLS; j += 4) {
            *(__global Real4*)(first + placeInRow(j, span->spread)) =
                (Real4)(values[j], values[j + 1], values[j + 2], values[j + 3]);
        }
        return;
    }
    UNROLL
    for (int j = 0; j < ITEM_COLS; ++j) {
        if (placeInRow(j, span->spread) < span->scalars) *first = values[j];
        first += stepAfter(j, matrix, span);
    }
}

// `row` and `scalar` place sums[0][0] in the real product.
static INLINE void finishRowPair(const Product* product, long row, long scalar, int spread,
                                 Real sums[2][ITEM_COLS]) {
    const int isComplex = product->isComplex;
    const Span span = {row >> isComplex,
                       scalar,
                       (int)min(product->m - (row >> isComplex), (long)(2 - isComplex)),
                       (int)min((product->n << isComplex) - scalar, (long)INT_MAX),
                       spread,
                       isComplex};
    if (span.rows <= 0 || span.scalars <= 0) return;

    if (isComplex) {
        UNROLL
        for (int j = 0; j < ITEM_COLS; j += 2) {
            sums[0][j] -= sums[1][j + 1];
            sums[0][j + 1] += sums[1][j];
        }
    }
    UNROLL
    for (int j = 0; j < 2 * ITEM_COLS; ++j) sums[j % 2][j / 2] *= product->alpha;
    if (product->beta != 0) {
        Real addends[2][ITEM_COLS];
        readSpan(product->c, &span, addends);
        UNROLL
        for (int j = 0; j < 2 * ITEM_COLS; ++j)
            sums[j % 2][j / 2] = fma(product->beta, addends[j % 2][j / 2], sums[j % 2][j / 2]);
    }
    writeRow(product->d, &span, 0, sums[0]);
    if (span.rows == 2) writeRow(product->d, &span, 1, sums[1]);
}

// The first row and scalar of a ROWS x COLS tile. Tiles are numbered down bands of rows, so that
// those which run together find each other's factors in the cache.
static INLINE long2 tileCorner(const Product* product, uint tile) {
    const uint band = 1024 / ROWS;
    const uint down = ((product->m << product->isComplex) + ROWS - 1) / ROWS;
    const uint across = ((product->n << product->isComplex) + COLS - 1) / COLS;
    const uint top = tile / across / band * band, height = min(band, down - top);
    const uint inBand = tile - top * across;
    return (long2)((long)(top + inBand % height) * ROWS, (long)(inBand / height) * COLS);
}
