// What the ways of multiplying packed blocks share. A work-group computes ROWS x COLS scalars. Each
// 32 of its work-items take 16 rows, and each of those two rows by ITEM_COLS.
//
// One of wgmma.cl, and single_stage.cl with mma.cl or emulation.cl, comes next, and defines:
//   Ring, OPEN_RING  the local memory, and a declaration of it
//   receive          waits until a step's blocks are there
//   release          lets them be replaced. Their headers last one step longer.
//   synchronize      a barrier, after which the instructions see what the work-items have written
//   multiplyParts    low * high + high * low + high * high, of halves or of TF32 numbers

#define PTX __asm__ volatile

#define A_BLOCKS (ROWS / BLOCK)
#define STAGE_BLOCKS (A_BLOCKS + COLS / BLOCK)
#define WORKERS (2 * ROWS)
#define COL_SPREAD 16

// One step of k in local memory: A's blocks, and then B's.
typedef struct {
    __local uint4* chunks;
    __local Header* headers;
} Stage;

// A work-group's tiles, and its slice of k.
typedef struct {
    Product product;
    __global uint4 *aBlocks, *bBlocks;  // at the slice's first step
    uint panelSteps, steps, tiles;
} Work;

#define FOR_EACH_TILE(tile, work) \
    for (uint tile = get_group_id(0); tile < (work)->tiles; tile += get_num_groups(0))

static INLINE __global uint4* sourceOf(const Work* work, long2 corner, uint step, int block) {
    const bool isA = block < A_BLOCKS;
    const long panel = isA ? corner.x / BLOCK + block : corner.y / BLOCK + block - A_BLOCKS;
    return blockAt(isA ? work->aBlocks : work->bBlocks, panel * work->panelSteps + step);
}

// The compiler would move all that follows from a plain id out of the loops, and run out of
// registers.
static INLINE uint ownItem(void) {
#if EMULATES
    return get_local_id(0);
#else
    uint item;
    PTX("mov.u32 %0,%%tid.x;" : "=r"(item));
    return item;
#endif
}

static INLINE int rowOf(uint item) { return item / 4 * 2; }
static INLINE int colOf(uint item) { return item % 4 * 4; }

static INLINE uint addressOf(__local const void* data) { return (uint)(size_t)data; }
