// Multiplies packed factors. Each step of 64 along k takes the fastest of three ways that its
// blocks allow. Tensor cores truncate as they sum, so only one step is ever summed inside them.

#define OWN_CHUNKS (STAGE_BLOCKS * BLOCK_CHUNKS / 2 / WORKERS)

// It makes the parts of a subnormal value normal, and cannot overflow a sum unless it is LARGE.
#define TF32_SCALE 0x1p26f

#define FOR_EACH_SUM(i, j)             \
    UNROLL                             \
    for (int i = 0; i < 2; ++i) UNROLL \
    for (int j = 0; j < ITEM_COLS; ++j)

static INLINE void addAsHalves(Ring* ring, const Stage* stage, float sums[2][ITEM_COLS]) {
    float part[2][ITEM_COLS];
    multiplyParts(stage, true, part);
    release(ring);
    const uint item = get_local_id(0);
    __local const float* ofRows = (__local const float*)stage->headers[rowOf(item) / BLOCK].scales;
    const float2 rowScales = *(__local const float2*)(ofRows + rowOf(item) % BLOCK);
    UNROLL
    for (int j = 0; j < ITEM_COLS; j += 4) {
        const int col = placeInRow(j, COL_SPREAD);
        float colScales[4];
        spillQuad(stage->headers[A_BLOCKS + col / BLOCK].scales[(col % BLOCK + colOf(item)) / 4],
                  colScales);
        UNROLL
        for (int i = 0; i < 4; ++i) {
            sums[0][j + i] += part[0][j + i] * (rowScales.x * colScales[i]);
            sums[1][j + i] += part[1][j + i] * (rowScales.y * colScales[i]);
        }
    }
}

// The work-items share out the stage's pairs of chunks, to rewrite them in place.
static INLINE int ownLine(uint item, int i) { return item / 8 + i * (WORKERS / 8); }

static INLINE __local uint4* ownChunk(const Stage* stage, uint item, int i) {
    return stage->chunks + chunkAt(item / 8, item % 8) + chunkAt(ownLine(0, i), 0);
}

static INLINE float8 ownValues(const Stage* stage, uint item, int i) {
    __local const Header* header = stage->headers + ownLine(item, i) / BLOCK;
    const uint4 high = ownChunk(stage, item, i)[0], low = ownChunk(stage, item, i)[LOW_PLANE];
    const float scale = ((__local const float*)header->scales)[rowOn(ownLine(item, i) % BLOCK)];
    return header->traits.x & RAW ? as_float8((uint8)(high, low))
                                  : (fromHalves(high) + fromHalves(low)) * scale;
}

static INLINE uint4 nearestTf32(float4 values) { return (as_uint4(values) + 0x1000) & 0xffffe000u; }

static INLINE void writeTf32(float4 values, __local uint4* chunk) {
    const uint4 high = nearestTf32(values);
    chunk[0] = high;
    chunk[LOW_PLANE] = nearestTf32(values - as_float4(high));
}

static INLINE void addWrittenTf32(const Stage* stage, float sums[2][ITEM_COLS]) {
    float part[2][ITEM_COLS];
    synchronize();
    multiplyParts(stage, false, part);
    FOR_EACH_SUM(i, j) sums[i][j] += part[i][j] * (1 / (TF32_SCALE * TF32_SCALE));
}

// TF32 has a float's range but twice the bytes of a half, so it takes two rounds.
static INLINE void addAsTf32(Ring* ring, const Stage* stage, float sums[2][ITEM_COLS]) {
    const uint item = ownItem();
    float4 waiting[OWN_CHUNKS];
    UNROLL
    for (int i = 0; i < OWN_CHUNKS; ++i) {
        const float8 values = ownValues(stage, item, i) * TF32_SCALE;
        writeTf32(values.lo, ownChunk(stage, item, i));
        waiting[i] = values.hi;
    }
    addWrittenTf32(stage, sums);
    synchronize();
    UNROLL
    for (int i = 0; i < OWN_CHUNKS; ++i) writeTf32(waiting[i], ownChunk(stage, item, i));
    addWrittenTf32(stage, sums);
    release(ring);
}

// Any split would turn an infinity into NaN.
static INLINE void addAsFloats(Ring* ring, const Stage* stage, float sums[2][ITEM_COLS]) {
    const uint item = ownItem();
    for (int i = 0; i < OWN_CHUNKS; ++i) {
        const uint8 bits = as_uint8(ownValues(stage, item, i));
        ownChunk(stage, item, i)[0] = bits.lo;
        ownChunk(stage, item, i)[LOW_PLANE] = bits.hi;
    }
    synchronize();
    float part[2][ITEM_COLS] = {{0}};
    UNROLL_BY(1)
    for (int quad = 0; quad < BLOCK / 4; ++quad) {
        __local const float4* plane = (__local const float4*)stage->chunks + quad % 2 * LOW_PLANE;
        FOR_EACH_SUM(i, j) {
            const int bLine = lineOf(colOf(item) + j % 4);
            const float4 a = plane[chunkAt(lineOf(rowOf(item) + i), quad / 2)];
            const float4 b =
                plane[chunkAt(ROWS + j / 4 * COL_SPREAD, 0) + chunkAt(bLine, quad / 2)];
            part[i][j] = fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, part[i][j]))));
        }
    }
    FOR_EACH_SUM(i, j) sums[i][j] += part[i][j];
    release(ring);
}

KERNEL_FOR(GROUP_SIZE)
void multiplyBlocks(PRODUCT_PARAMETERS, long sliceDepth, __global uint4* aBlocks,
                    __global uint4* bBlocks, uint tiles) {
    const long firstStep = get_group_id(1) * (sliceDepth / BLOCK);
    Work work = {PRODUCT,
                 blockAt(aBlocks, firstStep),
                 blockAt(bBlocks, firstStep),
                 (k + BLOCK - 1) / BLOCK,
                 0,
                 tiles};
    takeSlice(&work.product, sliceDepth);
    work.steps = (work.product.k + BLOCK - 1) / BLOCK;
    OPEN_RING(ring, &work);

    FOR_EACH_TILE(tile, &work) {
        const long2 corner = tileCorner(&work.product, tile);
        float sums[2][ITEM_COLS] = {{0}};
        for (uint step = 0; step < work.steps; ++step) {
            Stage stage;
            receive(&ring, &work, corner, step, &stage);
            uint traits = 0;
            UNROLL
            for (int block = 0; block < STAGE_BLOCKS; ++block)
                traits |= stage.headers[block].traits.x;
            if (!(traits & RAW)) {
                addAsHalves(&ring, &stage, sums);
            } else if (!(traits & LARGE)) {
                addAsTf32(&ring, &stage, sums);
            } else {
                addAsFloats(&ring, &stage, sums);
            }
        }
        const uint item = ownItem();
        finishRowPair(&work.product, corner.x + rowOf(item), corner.y + colOf(item), COL_SPREAD,
                      sums);
    }
}
