// As base/ranking.hpp. The host defines Bits, IS_FLOAT and IS_WIDE.

#if IS_WIDE
#define Rank long
#define LOWEST_RANK LONG_MIN
#else
#define Rank int
#define LOWEST_RANK INT_MIN
#endif

typedef struct {
    long flip, limit;
} Ranking;

static INLINE Rank rankOf(const Ranking* ranking, __global const uchar* element) {
    const Rank flipped = *(__global const Bits*)element ^ (Rank)ranking->flip;
#if IS_FLOAT
    const Rank magnitude = flipped & (Rank)(ULONG_MAX >> (65 - 8 * sizeof(Bits)));
    return magnitude > (Rank)ranking->limit ? LOWEST_RANK : flipped < 0 ? -magnitude : magnitude;
#else
    return flipped;
#endif
}
