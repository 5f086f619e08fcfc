// Hopper: each 128 work-items multiply 64 rows with wgmma, and one more warp feeds a ring of STAGES
// with bulk copies.

// The driver's compiler has no target with these instructions: see ocl/sm90a.hpp.
#define SM90A "//sm90a "
#define TEXT(value) TEXT_OF(value)
#define TEXT_OF(value) #value

// The host defines FEEDERS. If they are a whole 128, they give their registers to the others.
#define TRADES_REGISTERS (FEEDERS == 128)
#define GROUP_SIZE (WORKERS + FEEDERS)

typedef struct {
    uint4 chunks[STAGES][STAGE_BLOCKS * BLOCK_CHUNKS];
    Header headers[2 * STAGES][STAGE_BLOCKS];
    ulong filled[STAGES], emptied[STAGES];
} Memory;

typedef struct {
    __local Memory* memory;
    uint slot, lap;  // of the next step; the lap is 0 or 1
} Ring;

// Of A. The shuffle shows the compiler that a warp agrees on it.
static INLINE uint ownBlock(void) {
    uint block;
    __asm__("shfl.sync.idx.b32 %0,%1,0,31,0xffffffff;"
            : "=r"(block)
            : "r"((uint)get_local_id(0) / 128));
    return block;
}

static INLINE void await(__local ulong* event, uint lap) {
    uint isDone;
    do {
        PTX("{.reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p,[%1],%2; selp.u32 %0,1,0,p;}"
            : "=r"(isDone)
            : "r"(addressOf(event)), "r"(lap)
            : "memory");
    } while (!isDone);
}

static INLINE void currentStage(const Ring* ring, Stage* stage) {
    stage->chunks = ring->memory->chunks[ring->slot];
    stage->headers = ring->memory->headers[2 * ring->slot + ring->lap];
}

static INLINE void advance(Ring* ring) {
    if (++ring->slot < STAGES) return;
    ring->slot = 0;
    ring->lap ^= 1;
}

static INLINE void copyInBulk(__local void* to, __global const void* from, uint bytes, uint event) {
    PTX("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0],[%1],%2,[%3];" ::
            "r"(addressOf(to)),
        "l"(from), "r"(bytes), "r"(event)
        : "memory");
}

static INLINE void request(const Ring* ring, const Work* work, long2 corner, uint step) {
    const uint filled = addressOf(ring->memory->filled + ring->slot);
    const uint blockBytes = BLOCK_CHUNKS * sizeof(uint4), headerBytes = sizeof(Header);
    PTX("mbarrier.arrive.expect_tx.shared::cta.b64 _,[%0],%1;" ::"r"(filled),
        "r"(STAGE_BLOCKS * (blockBytes + headerBytes))
        : "memory");
    Stage stage;
    currentStage(ring, &stage);
    UNROLL
    for (int block = 0; block < STAGE_BLOCKS; ++block) {
        __global const uint4* from = sourceOf(work, corner, step, block);
        copyInBulk(stage.chunks + block * BLOCK_CHUNKS, from, blockBytes, filled);
        copyInBulk(stage.headers + block, from + BLOCK_CHUNKS, headerBytes, filled);
    }
}

// With a short k, waiting for C would take longer than the arithmetic.
static INLINE void prefetchC(const Product* product, long2 corner) {
    const int isComplex = product->isComplex, lane = get_local_id(0) % 32, lines = COLS / 32;
    const long scalar = corner.y + lane % lines * 32;
    if (product->beta == 0 || product->c.colStep != 1 + isComplex) return;
    if (scalar >= product->n << isComplex) return;
    const long end = min((corner.x + ROWS) >> isComplex, product->m);
    for (long row = (corner.x >> isComplex) + lane / lines; row < end; row += 32 / lines)
        PTX("prefetch.global.L2 [%0];" ::"l"(scalarAt(product->c, row, scalar, isComplex)));
}

static INLINE void feed(Ring* ring, const Work* work) {
    if (TRADES_REGISTERS) PTX(SM90A "setmaxnreg.dec.sync.aligned.u32 56;");
    if (get_local_id(0) >= WORKERS + 32) return;
    FOR_EACH_TILE(tile, work) {
        const long2 corner = tileCorner(&work->product, tile);
        for (uint step = 0; step < work->steps; ++step, advance(ring)) {
            await(ring->memory->emptied + ring->slot, ring->lap ^ 1);
            // A lane that had not looked yet could miss this lap, once the request goes out.
            PTX("bar.warp.sync 0xffffffff;" ::: "memory");
            if (get_local_id(0) == WORKERS) request(ring, work, corner, step);
        }
        prefetchC(&work->product, corner);
    }
}

static INLINE void openRing(Ring* ring) {
    uint address;
    PTX(SM90A ".shared .align 1024 .b8 ring[%0];" ::"n"(sizeof(Memory)));
    PTX(SM90A "mov.u32 %0, ring;" : "=r"(address));
    ring->memory = (__local Memory*)(size_t)address;
    ring->slot = ring->lap = 0;
    const uint item = get_local_id(0);
    if (item < STAGES) {
        PTX("mbarrier.init.shared::cta.b64 [%0],1;" ::"r"(addressOf(ring->memory->filled + item)));
        PTX("mbarrier.init.shared::cta.b64 [%0],%1;" ::"r"(addressOf(ring->memory->emptied + item)),
            "n"(WORKERS / 32));
        PTX("fence.proxy.async.shared::cta;" ::: "memory");
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Only the work-items that multiply get past it.
#define OPEN_RING(ring, work)     \
    Ring ring;                    \
    openRing(&ring);              \
    if (ownBlock() >= A_BLOCKS) { \
        feed(&ring, work);        \
        return;                   \
    }                             \
    if (TRADES_REGISTERS) PTX(SM90A "setmaxnreg.inc.sync.aligned.u32 224;")

static INLINE void receive(const Ring* ring, const Work* work, long2 corner, uint step,
                           Stage* stage) {
    await(ring->memory->filled + ring->slot, ring->lap);
    currentStage(ring, stage);
}

static INLINE void release(Ring* ring) {
    PTX("bar.warp.sync 0xffffffff;" ::: "memory");
    if (get_local_id(0) % 32 == 0) {
        PTX("mbarrier.arrive.shared::cta.b64 _,[%0];" ::"r"(
                addressOf(ring->memory->emptied + ring->slot))
            : "memory");
    }
    advance(ring);
}

static INLINE void synchronize(void) {
    PTX("fence.proxy.async.shared::cta;" ::: "memory");
    PTX("bar.sync 1,%0;" ::"n"(WORKERS) : "memory");
}

// The instruction's registers run over 8 lines of B at a time.
#define SUMS_OF_8(c, d, j) c(d[0][j]), c(d[0][j + 2]), c(d[1][j]), c(d[1][j + 2])
#define SUMS_OF_16(c, d, j) SUMS_OF_8(c, d, j), SUMS_OF_8(c, d, j + 1)
#define SUMS_OF_32(c, d, j) SUMS_OF_16(c, d, j), SUMS_OF_16(c, d, j + 4)
#define SUMS_OF_64(c, d, j) SUMS_OF_32(c, d, j), SUMS_OF_32(c, d, j + 8)
#define TEN(t) "%" t "0,%" t "1,%" t "2,%" t "3,%" t "4,%" t "5,%" t "6,%" t "7,%" t "8,%" t "9,"
#if COLS == 64
#define SUMS(constraint, d) SUMS_OF_64(constraint, d, 0)
#define OPERANDS " {" TEN("") TEN("1") TEN("2") "%30,%31},%32,%33,%34"
#else
#define SUMS(constraint, d) SUMS_OF_64(constraint, d, 0), SUMS_OF_64(constraint, d, 16)
#define OPERANDS \
    " {" TEN("") TEN("1") TEN("2") TEN("3") TEN("4") TEN("5") "%60,%61,%62,%63},%64,%65,%66"
#endif

#define WGMMA(shape, options, constraint, a, b, keeps)                                  \
    PTX(SM90A "wgmma.mma_async.sync.aligned.m64n" TEXT(COLS) shape OPERANDS options ";" \
        : SUMS(constraint, part)                                                        \
        : "l"(describe(a)), "l"(describe(b)), "n"(keeps))
#define MULTIPLY_INTO_PART(constraint, a, b, keeps)                    \
    if (isHalves)                                                      \
        WGMMA("k16.f32.f16.f16", ",1,1,0,0", constraint, a, b, keeps); \
    else                                                               \
        WGMMA("k8.f32.tf32.tf32", ",1,1", constraint, a, b, keeps)

// The address in chunks, the step between groups of eight lines, and the swizzle.
static INLINE ulong describe(uint chunk) {
    return upsample(2u * LOW_PLANE | 1u << 30, chunk | 1u << 16);
}

static INLINE void multiplyParts(const Stage* stage, bool isHalves, float part[2][ITEM_COLS]) {
    const uint first = addressOf(stage->chunks) / sizeof(uint4);
    const uint a = first + ownBlock() * BLOCK_CHUNKS, b = first + A_BLOCKS * BLOCK_CHUNKS;
    PTX(SM90A "wgmma.fence.sync.aligned;" ::: "memory");
    // The sums are truncated at each instruction, so the small terms go first.
    MULTIPLY_INTO_PART("=f", a + LOW_PLANE, b, 0);
    UNROLL
    for (int i = 1; i < 12; ++i) {
        const uint chunk = i % 4 * 2;
        MULTIPLY_INTO_PART("+f", a + chunk + (i / 4 == 0 ? LOW_PLANE : 0),
                           b + chunk + (i / 4 == 1 ? LOW_PLANE : 0), 1);
    }
    PTX(SM90A "wgmma.commit_group.sync.aligned;" ::: "memory");
    PTX(SM90A "wgmma.wait_group.sync.aligned 0;" : SUMS("+f", part)::"memory");
}
