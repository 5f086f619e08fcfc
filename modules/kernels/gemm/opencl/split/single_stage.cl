// A ring of one stage, which fits the 48 KB that OpenCL allows on NVIDIA. While a work-group waits
// for its blocks, the others on its compute unit multiply.

#define GROUP_SIZE WORKERS
#define HEADER_CHUNKS ((int)(sizeof(Header) / sizeof(uint4)))

typedef struct {
    __local uint4* chunks;
    __local Header* headers;
    int lap;
} Ring;

#define OPEN_RING(ring, work)                                                        \
    __local uint4 chunks[STAGE_BLOCKS * BLOCK_CHUNKS] __attribute__((aligned(128))); \
    __local Header headers[2 * STAGE_BLOCKS];                                        \
    Ring ring = {chunks, headers, 0}

static INLINE void synchronize(void) { barrier(CLK_LOCAL_MEM_FENCE); }

static INLINE void receive(const Ring* ring, const Work* work, long2 corner, uint step,
                           Stage* stage) {
    stage->chunks = ring->chunks;
    stage->headers = ring->headers + ring->lap * STAGE_BLOCKS;
    const uint item = ownItem();
    UNROLL
    for (int block = 0; block < STAGE_BLOCKS; ++block) {
        __global const uint4* from = sourceOf(work, corner, step, block) + item;
        UNROLL
        for (int i = 0; i < BLOCK_CHUNKS; i += WORKERS)
            startCopy(stage->chunks + block * BLOCK_CHUNKS + item + i, from + i);
        if (item < HEADER_CHUNKS)
            startCopy((__local uint4*)(stage->headers + block) + item, from + BLOCK_CHUNKS);
    }
    awaitCopies();
    synchronize();
}

static INLINE void release(Ring* ring) {
    ring->lap ^= 1;
    synchronize();
}
