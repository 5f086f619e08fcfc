// dst = keep * dst + src * (factor, or without it weight), where the mask is not zero.
// The host defines Src, Dst, DstBits (the integer of Dst's size), DST_BYTES and CHANNELS.

// The body and the tail of a run must round alike.
#pragma OPENCL FP_CONTRACT OFF

DEFINE_LOAD(loadSrc, Src)
DEFINE_LOAD(loadDst, Dst)
DEFINE_LOAD(loadMask, uchar)
DEFINE_STORE(storeDst, Dst)

// An absent factor or mask is null.
typedef struct {
    __global Dst* dst;
    __global const Src *src, *factor;
    __global const uchar* mask;
    Real keep, weight;
    int shift, isNew;
} Job;

static INLINE VECTOR(Dst) updated(const Job* job, VECTOR(Dst) dst, int at, int count) {
    const VECTOR(Src) src = loadSrc(job->src + at, count);
#if DST_BYTES == 1
    const VECTOR(int) old = CONVERT(int, dst);
    return CONVERT(Dst, old + (((CONVERT(int, src) - old) * (int)job->weight + 16384) >> 15));
#elif DST_BYTES == 2
    VECTOR(ushort) term = CONVERT(ushort, src);
    if (job->factor) term *= CONVERT(ushort, loadSrc(job->factor + at, count));
    // The term may not fit a short, so the sum is unsigned, with the accumulator moved up to suit.
    const ushort bias = 0x8000;
    return AS(Dst, add_sat(AS(ushort, dst) ^ bias, term >> (ushort)job->shift) ^ bias);
#else
    VECTOR(Dst) factor = job->weight;
    if (job->factor) factor = CONVERT(Dst, loadSrc(job->factor + at, count));
    return job->keep * dst + CONVERT(Dst, src) * factor;
#endif
}

// Up to LANES elements, which are CHANNELS vectors.
static INLINE void updateElements(const Job* job, int first, int count) {
    VECTOR(uchar) mask = 1;
    if (job->mask) mask = loadMask(job->mask + first, count);
#if CHANNELS <= 4
    UNROLL
#endif
    for (int part = 0; part < CHANNELS; ++part) {
        const int at = first * CHANNELS + part * LANES;
        const int scalars = count == LANES ? LANES : count * CHANNELS - part * LANES;
        VECTOR(Dst) old = 0;
        if (!job->isNew) old = loadDst(job->dst + at, scalars);
        VECTOR(Dst) result = updated(job, old, at, scalars);
        if (job->mask) {
            const VECTOR(uchar) owners = CONVERT(uchar, (IOTA(int) + part * LANES) / CHANNELS);
            result = select(old, result, CONVERT(DstBits, shuffle(mask, owners) != (uchar)0));
        }
        storeDst(result, job->dst + at, scalars);
    }
}

__kernel void accumulate(Layout layout, __global uchar* dst, __global const uchar* src,
                         __global const uchar* factor, __global const uchar* mask, Real keep,
                         Real weight, int shift, int isNew) {
    FOR_EACH_PIECE(number, &layout) {
        Piece piece;
        findPiece(&piece, &layout, number);
        const Job job = {(__global Dst*)(dst + piece.offsets[0]),
                         (__global const Src*)(src + piece.offsets[1]),
                         factor ? (__global const Src*)(factor + piece.offsets[2]) : 0,
                         mask ? mask + piece.offsets[3] : 0,
                         keep,
                         weight,
                         shift,
                         isNew};
        int first = 0;
        for (; first + LANES <= piece.length; first += LANES) updateElements(&job, first, LANES);
        if (first < piece.length) updateElements(&job, first, piece.length - first);
    }
}
