// Ampere and later: each 32 work-items multiply 16 rows with mma.sync.

static INLINE void startCopy(__local uint4* to, __global const uint4* from) {
    PTX("cp.async.cg.shared.global [%0],[%1],16;" ::"r"(addressOf(to)), "l"(from) : "memory");
}

static INLINE void awaitCopies(void) { PTX("cp.async.wait_all;" ::: "memory"); }

// Each eight work-items name the lines of one of four 8 x 16-byte matrices.
static INLINE void loadMatrices(__local const uint4* line, uint* words) {
    PTX("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3},[%4];"
        : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
        : "r"(addressOf(line))
        : "memory");
}

#define MMA(shape, sums, a, b)                                                              \
    __asm__("mma.sync.aligned." shape " {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};" \
            : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])                    \
            : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))

static INLINE void multiplyAdd(bool isHalves, const uint* a, const uint* b, float* sums) {
    if (isHalves) {
        MMA("m16n8k16.row.col.f32.f16.f16.f32", sums, a, b);
    } else {
        MMA("m16n8k8.row.col.f32.tf32.tf32.f32", sums, a, b);
    }
}

static INLINE void multiplyParts(const Stage* stage, bool isHalves, float part[2][ITEM_COLS]) {
    const uint item = ownItem(), lane = item % 32;
    UNROLL
    for (int j = 0; j < 2 * ITEM_COLS; ++j) part[j % 2][j / 2] = 0;
    UNROLL_BY(1)
    for (int chunk = 0; chunk < 8; chunk += 2) {
        uint aHigh[4], aLow[4];
        const int aAt = chunkAt(item / 32 * 16 + lane % 16, chunk + lane / 16);
        const int bAt = chunkAt(lane % 8, chunk + lane / 8 % 2) + lane / 16 * LOW_PLANE;
        loadMatrices(stage->chunks + aAt, aHigh);
        loadMatrices(stage->chunks + aAt + LOW_PLANE, aLow);
        UNROLL
        for (int line = 0; line < COLS; line += 8) {
            uint b[4];
            loadMatrices(stage->chunks + chunkAt(ROWS + line, 0) + bAt, b);
            // Ampere keeps a bit fewer than Hopper as it sums, so the chunks are added outside.
            float term[4] = {0};
            multiplyAdd(isHalves, aLow, b, term);
            multiplyAdd(isHalves, aHigh, b + 2, term);
            multiplyAdd(isHalves, aHigh, b, term);
            UNROLL
            for (int i = 0; i < 4; ++i)
                part[i / 2][line / 16 * 4 + line / 8 % 2 + i % 2 * 2] += term[i];
        }
    }
}
