// As base/ranking.hpp. The host defines Bits, IS_FLOAT and IS_WIDE.

#if IS_WIDE
#define Rank long
#define LOWEST_RANK LONG_MIN
#else
#define Rank int
#define LOWEST_RANK INT_MIN
#endif

#define Ranks VECTOR(Rank)

typedef struct {
    long flip, limit;
} Ranking;

// For Rank, or a vector of it.
#define DEFINE_RANKING(name, Type)                                                     \
    static INLINE Type name(const Ranking* ranking, Type bits) {                       \
        const Type flipped = bits ^ (Rank)ranking->flip;                               \
        if (!IS_FLOAT) return flipped;                                                 \
        const Type magnitude = flipped & (Rank)(ULONG_MAX >> (65 - 8 * sizeof(Bits))); \
        const Type rank = flipped < 0 ? -magnitude : magnitude;                        \
        return magnitude > (Rank)ranking->limit ? (Type)LOWEST_RANK : rank;            \
    }

DEFINE_RANKING(rankOfBits, Rank)
DEFINE_RANKING(ranksOfBits, Ranks)
DEFINE_LOAD(loadBits, Bits)

static INLINE Rank rankOf(const Ranking* ranking, __global const uchar* element) {
    return rankOfBits(ranking, *(__global const Bits*)element);
}

// Of at most `count` elements that lie side by side.
static INLINE Ranks ranksOf(const Ranking* ranking, __global const uchar* first, int count) {
    return ranksOfBits(ranking, CONVERT(Rank, loadBits((__global const Bits*)first, count)));
}
