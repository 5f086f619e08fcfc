// exp and log, with the exponent held apart from the mantissa, as in cpu/exp-inl.hpp.
// The host defines the constants of constants.hpp; the real ones as their bits.

#if DOUBLE
#define Bits ulong
#else
#define Bits uint
#endif
#define Vector VECTOR(Real)
#define REAL(bits) JOIN(as_, Real)((Bits)(bits))
#define LOWEST (-REAL(LARGEST))

DEFINE_LOAD(loadReals, Real)
DEFINE_STORE(storeReals, Real)

// exp(x) = mantissa * 2^n. Returns the mantissa, and adds n to `rounder`.
static INLINE Vector splitExp(Vector x, Vector* rounder) {
    const Bits coefficients[] = {EXP_COEFFICIENTS};
    const Vector before = *rounder;
    *rounder = x * REAL(LOG2_E) + before;
    const Vector n = *rounder - before;
    const Vector r = (x - n * REAL(LN2_HIGH)) - n * REAL(LN2_LOW);
    Vector mantissa = REAL(coefficients[EXP_DEGREE - 1]);
    UNROLL
    for (int i = EXP_DEGREE - 2; i >= 0; --i) mantissa = mantissa * r + REAL(coefficients[i]);
    return mantissa * r + 1;
}

static INLINE Vector powerOfTwo(VECTOR(Bits) biased) { return AS(Real, biased << FRACTION_BITS); }

typedef struct {
    Vector pivot, rounder, floor;
} Frame;

static INLINE void findFrame(Frame* frame, Vector max) {
    frame->pivot = fabs(max) < REAL(LEAST_PIVOT) ? (Vector)0 : max;
    const Vector top = max - frame->pivot;
    // Every copy of this must round alike, so the product is kept from being fused with the sum.
    frame->rounder = (REAL(ROUNDER) + (BIAS + 1)) - rint(top * REAL(LOG2_E));
    frame->floor = top + REAL(LOG_OF_LEAST_NORMAL);
}

// For an x that is at most the frame's max. NaN stays NaN.
static INLINE Vector expInFrame(Vector x, const Frame* frame) {
    const Vector reduced = x - frame->pivot;
    Vector rounder = frame->rounder;
    const Vector mantissa = splitExp(reduced, &rounder);
    return reduced < frame->floor ? (Vector)0 : mantissa * powerOfTwo(AS(Bits, rounder));
}

static INLINE Vector expInFrameOf(Vector x, Vector max) {
    Frame frame;
    findFrame(&frame, max);
    return expInFrame(x, &frame);
}

// OpenCL's division may be 2.5 ulp off, so the remainder corrects it.
static INLINE Vector quotient(Vector dividend, Vector divisor) {
    const Vector estimate = dividend / divisor;
    return estimate + (dividend - estimate * divisor) / divisor;
}

// offset + log(x), to the precision of the result even where the two cancel. x is 1 or more, or
// NaN.
static INLINE Vector plusLog(Vector offset, Vector x) {
    const VECTOR(Bits) k = (AS(Bits, x) - (Bits)ROOT_OF_HALF) >> FRACTION_BITS;
    const Vector mantissa = AS(Real, AS(Bits, x) - (k << FRACTION_BITS));
    const Vector exponent = AS(Real, k | (Bits)ROUNDER) - REAL(ROUNDER);
    const Vector s = (mantissa - 1) / (mantissa + 1);
    Vector series = x - x;  // zero, unless x is NaN
    UNROLL
    for (int i = LOG_TERMS - 1; i >= 0; --i) series = series * (s * s) + (Real)2 / (2 * i + 1);
    const Vector coarse = exponent * REAL(LN2_HIGH) + offset;
    return coarse + (exponent * REAL(LN2_LOW) + series * s);
}
