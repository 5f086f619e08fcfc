// The packed form of a 32F factor, which the tensor instructions read as it lies.
//
// A block is 64 rows of A, or columns of B, by 64 steps of k. It has two planes of 128 bytes to a
// row, cut into chunks of 16. Eight values of a row have a chunk in each plane: their high and low
// halves, or if the block is RAW, four of the floats each.

#define BLOCK 64
#define BLOCK_CHUNKS 1024
#define LOW_PLANE 64  // chunks after the high one: the planes alternate every eight rows

enum Traits {
    RAW = 1,   // halves would not hold every value closely enough
    LARGE = 2  // a value is 2^34 or more, or not finite
};

typedef struct {
    float4 scales[BLOCK / 4];  // a row's values are its halves times this power of two
    uint4 traits;              // in x
} Header;

// In global memory, a block's header follows its planes. The host defines BLOCK_BYTES.
static INLINE __global uint4* blockAt(__global uint4* blocks, long index) {
    return blocks + index * (BLOCK_BYTES / 16);
}

// The instructions give a work-item lines i and i + 8 of every 16, so those hold neighbouring rows.
static INLINE int lineOf(int row) { return (row & ~15) | (row & 1) << 3 | (row & 15) >> 1; }
static INLINE int rowOn(int line) { return (line & ~15) | (line & 7) << 1 | (line & 15) >> 3; }

// In the high plane. The exclusive or is the instructions' "128-byte swizzle".
static INLINE int chunkAt(int line, int chunk) {
    return line / 8 * 2 * LOW_PLANE + line % 8 * 8 + (chunk ^ line % 8);
}

typedef union {
    uint4 chunk;
    ushort8 bits;
} Halves;

static INLINE uint4 toHalves(float8 values) {
    Halves halves;
    vstore_half8_rte(values, 0, (half*)&halves);
    return halves.chunk;
}

static INLINE float8 fromHalves(uint4 chunk) {
    const Halves halves = {chunk};
    return vload_half8(0, (const half*)&halves);
}
