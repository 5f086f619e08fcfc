// The functions that treat each element alone. Scaling is as in extended.hpp.

typedef struct {
    Real pivot, low, high, rounder, factor;
} Scaling;

static INLINE Vector sigmoidOf(Vector x) {
    const Vector unit = 2;  // exp(0), in its own frame
    const Vector e = expInFrameOf(-fabs(x), 0);
    return (x < 0 ? e : unit) / (unit + e);
}

static INLINE Vector scaledExpOf(Vector x, const Scaling* scaling) {
    Vector reduced = x - scaling->pivot;
    reduced = reduced < scaling->low ? (Vector)scaling->low : reduced;
    reduced = reduced > scaling->high ? (Vector)scaling->high : reduced;
    Vector biased = scaling->rounder;
    const Vector mantissa = splitExp(reduced, &biased) * scaling->factor;
    // The power of two may be out of range itself, so it is applied in halves.
    const VECTOR(Bits) both = AS(Bits, biased), first = both >> 1;
    return mantissa * powerOfTwo(first) * powerOfTwo(both - first);
}

__kernel void mapElements(Layout layout, __global const uchar* src, __global uchar* dst,
                          int isSigmoid, Real pivot, Real low, Real high, Real rounder,
                          Real factor) {
    const Scaling scaling = {pivot, low, high, rounder, factor};
    FOR_EACH_PIECE(number, &layout) {
        Piece piece;
        findPiece(&piece, &layout, number);
        __global const Real* from = (__global const Real*)(src + piece.offsets[0]);
        __global Real* to = (__global Real*)(dst + piece.offsets[1]);
        for (int at = 0; at < piece.length; at += LANES) {
            const Vector x = loadReals(from + at, piece.length - at);
            storeReals(isSigmoid ? sigmoidOf(x) : scaledExpOf(x, &scaling), to + at,
                       piece.length - at);
        }
    }
}
