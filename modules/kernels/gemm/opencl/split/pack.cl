// Packs both factors in one launch, a block to a work-group, with zeros beyond their edges. The
// host defines GROUP_SIZE.

#define SHARE (BLOCK * BLOCK / GROUP_SIZE)

// A row's largest value is scaled to [2^14, 2^15), which cannot round to a half's infinity. Between
// these limits on its exponent, the product of two scales is a normal float.
#define SCALED_EXPONENT 14
#define LEAST_EXPONENT (-49)
#define GREATEST_EXPONENT 77
#define LARGE_EXPONENT 34

static INLINE float powerOfTwo(int exponent) { return as_float((exponent + 127) << 23); }

static INLINE uint greatestOf(uint8 values) {
    const uint4 four = max(values.lo, values.hi);
    return max(max(four.x, four.y), max(four.z, four.w));
}

// `factor` is outer x k. Neighbouring work-items read along its contiguous axis.
static INLINE void readBlock(Matrix factor, long2 first, long2 size, int isComplex,
                             __local float values[BLOCK][BLOCK + 1]) {
    const int item = get_local_id(0), spacing = GROUP_SIZE / BLOCK;
    const bool alongDepth = abs(factor.colStep) < abs(factor.rowStep);
    const int2 at =
        alongDepth ? (int2)(item / BLOCK, item % BLOCK) : (int2)(item % BLOCK, item / BLOCK);
    const int2 step = alongDepth ? (int2)(spacing, 0) : (int2)(0, spacing);
    const int2 left = convert_int2(min(size - first, (long2)BLOCK)) - at;
    __global const float* from = factor.data + (first.y + at.y) * factor.colStep +
                                 scalarOffset(first.x + at.x, factor.rowStep, isComplex);
    const long fromStep = (step.x >> isComplex) * factor.rowStep + step.y * factor.colStep;

    float loaded[SHARE];
    UNROLL
    for (int i = 0; i < SHARE; ++i, from += fromStep)
        loaded[i] = i * step.x < left.x && i * step.y < left.y ? *from : 0;
    UNROLL
    for (int i = 0; i < SHARE; ++i) values[at.x + i * step.x][at.y + i * step.y] = loaded[i];
}

// Blocks are in the order of k within a panel of rows. A has `aPanels` of them, and then comes B.
// A value that is not zero must come to at least `leastScaled`, or its block stays raw.
KERNEL_FOR(GROUP_SIZE)
void packFactors(PRODUCT_PARAMETERS, __global uint4* aBlocks, __global uint4* bBlocks, uint aPanels,
                 float leastScaled) {
    __local float values[BLOCK][BLOCK + 1];
    __local uint8 greatest[BLOCK];
    __local uint traits;
    const Product product = PRODUCT;
    const uint steps = (k + BLOCK - 1) / BLOCK, group = get_group_id(0);
    const bool isA = group < aPanels * steps;
    const uint index = isA ? group : group - aPanels * steps;
    const int item = get_local_id(0), chunk = item % 8;

    if (item == 0) traits = 0;
    readBlock(isA ? product.a : transposed(product.b),
              (long2)(index / steps, index % steps) * BLOCK, (long2)((isA ? m : n) << isComplex, k),
              isComplex, values);
    barrier(CLK_LOCAL_MEM_FENCE);

    // Magnitudes compare as integers, with NaN on top.
    float8 own[SHARE / 8];
    UNROLL
    for (int i = 0; i < SHARE / 8; ++i) {
        const int row = item / 8 + i * GROUP_SIZE / 8;
        own[i] = vload8(chunk, values[row]);
        ((__local uint*)(greatest + row))[chunk] = greatestOf(as_uint8(own[i]) & 0x7fffffffu);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int shifts[SHARE / 8];
    uint found = 0;
    UNROLL
    for (int i = 0; i < SHARE / 8; ++i) {
        const int exponent = (int)(greatestOf(greatest[item / 8 + i * GROUP_SIZE / 8]) >> 23) - 127;
        shifts[i] = clamp(exponent, LEAST_EXPONENT, GREATEST_EXPONENT) - SCALED_EXPONENT;
        // Negating puts the least magnitude on top, and leaves zero out.
        const uint least = -greatestOf(-(as_uint8(own[i]) & 0x7fffffffu));
        const bool isLost = least != 0 && least < as_uint(leastScaled * powerOfTwo(shifts[i]));
        if (isLost || exponent > GREATEST_EXPONENT) found |= RAW;
        if (exponent >= LARGE_EXPONENT) found |= LARGE;
    }
    if (found) atomic_or(&traits, found);
    barrier(CLK_LOCAL_MEM_FENCE);

    __global uint4* block = blockAt(isA ? aBlocks : bBlocks, index);
    __global Header* header = (__global Header*)(block + BLOCK_CHUNKS);
    if (item == 0) header->traits = (uint4)traits;
    UNROLL
    for (int i = 0; i < SHARE / 8; ++i) {
        const int row = item / 8 + i * GROUP_SIZE / 8;
        const float8 scaled = own[i] * powerOfTwo(-shifts[i]);
        const uint4 high = toHalves(scaled), low = toHalves(scaled - fromHalves(high));
        __global uint4* to = block + chunkAt(lineOf(row), chunk);
        to[0] = traits & RAW ? as_uint4(own[i].lo) : high;
        to[LOW_PLANE] = traits & RAW ? as_uint4(own[i].hi) : low;
        if (chunk == 0) ((__global float*)header->scales)[row] = powerOfTwo(shifts[i]);
    }
}
