// The tensor instructions in plain OpenCL C, so that the rest can be tested on any device. It
// rounds its sums where they truncate.

static INLINE void startCopy(__local uint4* to, __global const uint4* from) { *to = *from; }

static INLINE void awaitCopies(void) {}

static INLINE float8 operandAt(__local const uint4* chunk, bool isHalves) {
    return isHalves ? fromHalves(*chunk) : (float8)(as_float4(*chunk & 0xffffe000u), (float4)0);
}

static float multiplyLines(__local const uint4* chunks, int aLine, int bLine, bool isHalves) {
    float8 small = 0, large = 0;
    for (int chunk = 0; chunk < 8; ++chunk) {
        __local const uint4 *a = chunks + chunkAt(aLine, chunk),
                            *b = chunks + chunkAt(bLine, chunk);
        const float8 aHigh = operandAt(a, isHalves), bHigh = operandAt(b, isHalves);
        small += operandAt(a + LOW_PLANE, isHalves) * bHigh;
        small += aHigh * operandAt(b + LOW_PLANE, isHalves);
        large += aHigh * bHigh;
    }
    const float4 four = (large + small).lo + (large + small).hi;
    return (four.x + four.y) + (four.z + four.w);
}

// Most of a test's tile is padding.
static bool isZero(__local const uint4* chunks, int line) {
    uint4 bits = 0;
    for (int chunk = 0; chunk < 8; ++chunk)
        bits |= chunks[chunkAt(line, chunk)] | chunks[chunkAt(line, chunk) + LOW_PLANE];
    return all(bits == 0);
}

static INLINE void multiplyParts(const Stage* stage, bool isHalves, float part[2][ITEM_COLS]) {
    for (int i = 0; i < 2; ++i) {
        const int aLine = lineOf(rowOf(ownItem()) + i);
        const bool skips = isZero(stage->chunks, aLine);
        for (int j = 0; j < ITEM_COLS; ++j) {
            const int bLine = ROWS + lineOf(colOf(ownItem()) + placeInRow(j, COL_SPREAD));
            part[i][j] = skips ? 0 : multiplyLines(stage->chunks, aLine, bLine, isHalves);
        }
    }
}
