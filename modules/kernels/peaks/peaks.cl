// Lists the candidates of findPeaks, and judges their plateaus by union-find. A work-item takes
// `run` elements of a row, in vectors of 2 or 16 lanes.

// Steps count bytes, and an absent mask is null.
#define IMAGE_PARAMETERS                                                                     \
    __global const uchar *src, long srcOffset, long srcStep, __global const uchar *mask,     \
        long maskOffset, long maskStep, int rows, int cols, Ranking ranking, long leastRank, \
        int run
#define IMAGE                                                                                  \
    {                                                                                          \
        src + srcOffset, mask ? mask + maskOffset : 0, srcStep, maskStep, rows, cols, ranking, \
            leastRank                                                                          \
    }

typedef struct {
    __global const uchar *src, *mask;
    long srcStep, maskStep;
    int rows, cols;
    Ranking ranking;
    Rank leastRank;
} Image;

#define OR(first, second) ((first) | (second))
#define AND(first, second) ((first) & (second))

// Each lane's neighbour on that side, with `edge` for the one that has none in the vector.
#if LANES == 16
#define LEFT_OF(lanes, edge) (Ranks)(edge, (lanes).lo, (lanes).s89ab, (lanes).scde)
#define RIGHT_OF(lanes, edge) (Ranks)((lanes).s123, (lanes).s4567, (lanes).hi, edge)
#else
#define LEFT_OF(lanes, edge) (Ranks)(edge, (lanes).x)
#define RIGHT_OF(lanes, edge) (Ranks)((lanes).y, edge)
#endif

DEFINE_LOAD(loadMask, uchar)

// An element counts unless it is outside, masked out or short of the threshold. Where it does, this
// returns -1, and otherwise 0.
static INLINE Rank readRank(const Image* image, long x, int y, Rank* rank) {
    *rank = 0;
    if (x < 0 || x >= image->cols) return 0;
    *rank = rankOf(&image->ranking, image->src + y * image->srcStep + x * (long)sizeof(Bits));
    return -(*rank >= image->leastRank &&
             (!image->mask || image->mask[y * image->maskStep + x] != 0));
}

// The same for LANES elements.
static INLINE Ranks readRanks(const Image* image, int x, int y, Ranks* ranks) {
    const int count = image->cols - x;
    *ranks =
        ranksOf(&image->ranking, image->src + y * image->srcStep + x * (long)sizeof(Bits), count);
    const Ranks counts = CONVERT(Rank, IOTA(int) < count) & (*ranks >= image->leastRank);
    if (!image->mask) return counts;
    return counts &
           CONVERT(Rank, loadMask(image->mask + y * image->maskStep + x, count) != (uchar)0);
}

// The four neighbours before an element in row-major order have a bit each. None is 1, since
// Oclgrind misreads a vector comparison that the compiler widens to that.
enum Neighbours {
    UP_LEFT = 2,
    UP = 4,
    UP_RIGHT = 8,
    LEFT = 16,
    EARLIER = 30,
    LATER = 32,
    BETTER = 64,
    COUNTS = 128
};

static INLINE Ranks compare(Ranks ranks, Ranks others, Ranks counts, Rank bit) {
    return counts & (((others > ranks) & (Rank)BETTER) | ((others == ranks) & bit));
}

// With the three neighbours in row y. `bits` has those for equal ones, from left to right.
static INLINE Ranks compareRow(const Image* image, int x, int y, Ranks ranks, int3 bits) {
    if (y < 0 || y >= image->rows) return 0;
    Ranks others;
    Rank left, right;
    const Ranks counts = readRanks(image, x, y, &others);
    const Rank leftCounts = readRank(image, x - 1, y, &left),
               rightCounts = readRank(image, (long)x + LANES, y, &right);
    return compare(ranks, LEFT_OF(others, left), LEFT_OF(counts, leftCounts), bits.x) |
           compare(ranks, others, counts, bits.y) |
           compare(ranks, RIGHT_OF(others, right), RIGHT_OF(counts, rightCounts), bits.z);
}

// For each element that counts: COUNTS, the bits of its equal neighbours, and BETTER if any is. It
// returns false if none counts.
static INLINE bool compareNeighbours(const Image* image, int x, int y, Ranks* ranks,
                                     VECTOR(int) * found) {
    if (y >= image->rows) return false;
    const Ranks counts = readRanks(image, x, y, ranks);
    if (FOLD(OR, counts) == 0) return false;
    const Ranks compared = compareRow(image, x, y - 1, *ranks, (int3)(UP_LEFT, UP, UP_RIGHT)) |
                           compareRow(image, x, y, *ranks, (int3)(LEFT, COUNTS, LATER)) |
                           compareRow(image, x, y + 1, *ranks, (int3)LATER);
    *found = CONVERT(int, (counts & compared));
    return true;
}

// Visits the work-item's vectors in which an element counts.
#define FOR_EACH_VECTOR(image, x, y, ranks, found)                           \
    const uint runs = ((uint)cols + run - 1) / run, item = get_global_id(0); \
    const int y = item / runs, first = item % runs * run;                    \
    Ranks ranks;                                                             \
    VECTOR(int) found;                                                       \
    for (uint x = first; x - first < min(run, cols - first); x += LANES)     \
        if (compareNeighbours(image, x, y, &ranks, &found))

// Bit i is set if lane i is not zero.
static INLINE uint lanesIn(VECTOR(int) values) {
    const VECTOR(int) bits = (values != 0) & ((VECTOR(int))1 << IOTA(int));
    return FOLD(OR, bits);
}

// Visits such bits from the lowest on.
#define FOR_EACH_LANE(i, lanes) \
    for (uint rest = lanes, i; i = 31 - clz(rest & -rest), rest != 0; rest &= rest - 1)

// An element's label is the number of an earlier one on its plateau, or else its own, counted
// from 1. A plateau that has a better neighbour is united with 0. In the end, only the first
// element of one that is a peak has its own number.
static INLINE uint numberOf(const Image* image, int x, int y) {
    return (uint)y * image->cols + x + 1;
}

__kernel void startLabels(IMAGE_PARAMETERS, __global uint* labels) {
    const Image image = IMAGE;
    if (get_global_id(0) == 0) labels[0] = 0;
    uint label = 0;
    FOR_EACH_VECTOR(&image, x, y, ranks, found) {
        const uint own = numberOf(&image, x, y);
        if (x == first) label = own - 1;
        if (FOLD(AND, found) & LEFT) {
            VECTOR(vstore)((VECTOR(uint))label, 0, labels + own);
            continue;
        }
        const uint starts = ~lanesIn(found & LEFT), beaten = lanesIn(found & BETTER);
        FOR_EACH_LANE(i, lanesIn(found)) {
            if (starts >> i & 1) label = beaten >> i & 1 ? 0 : own + i;
            labels[own + i] = label;
        }
    }
}

// OpenCL 1.2 has no atomic load.
static INLINE uint parentOf(__global uint* labels, uint number) {
    return number == 0 ? 0 : atomic_or(labels + number, 0);
}

// It halves the path as it goes.
static INLINE uint rootOf(__global uint* labels, uint number) {
    for (uint parent = parentOf(labels, number); parent != number;
         parent = parentOf(labels, number)) {
        const uint next = parentOf(labels, parent);
        if (next != parent) atomic_min(labels + number, next);
        number = next;
    }
    return number;
}

static INLINE void unite(__global uint* labels, uint first, uint second) {
    while (first != second) {
        first = rootOf(labels, first);
        second = rootOf(labels, second);
        const uint low = min(first, second), high = max(first, second);
        // If another work-item gave it a parent first, that one has to be united as well.
        first = low == high ? high : atomic_min(labels + high, low);
        second = first == high ? high : low;
    }
}

__kernel void uniteLabels(IMAGE_PARAMETERS, __global uint* labels) {
    const Image image = IMAGE;
    FOR_EACH_VECTOR(&image, x, y, ranks, found) {
        const uint own = numberOf(&image, x, y);
        const uint up = lanesIn(found & UP), left = lanesIn(found & LEFT),
                   upLeft = lanesIn(found & UP_LEFT);
        // Runs along a row are united already, so inside a plateau there is nothing to do.
        FOR_EACH_LANE(i, up & ~(left & upLeft)) { unite(labels, own + i, own + i - cols); }
        FOR_EACH_LANE(i, lanesIn(found & UP_RIGHT) & ~up) {
            unite(labels, own + i, own + i - cols + 1);
        }
        FOR_EACH_LANE(i, upLeft & ~(up | left)) { unite(labels, own + i, own + i - cols - 1); }
        // Of beaten neighbours along a row, the first will do.
        const uint beaten = lanesIn(found & BETTER);
        FOR_EACH_LANE(i, beaten & left & ~(beaten << 1)) { unite(labels, own + i, 0); }
    }
}

// They follow an entry that counts them in totals[0], and has totals[1] set if any ties. With
// labels, it leaves out those whose plateau is no peak, and none ties.
__kernel void listCandidates(IMAGE_PARAMETERS, __global const uint* labels, uint room,
                             __global long2* list) {
    __global uint* const totals = (__global uint*)list;
    const Image image = IMAGE;
    FOR_EACH_VECTOR(&image, x, y, ranks, found) {
        uint listed = lanesIn((found & (COUNTS | BETTER | EARLIER)) == COUNTS);
        if (listed == 0) continue;
        if (labels) {
            const uint own = numberOf(&image, x, y);
            FOR_EACH_LANE(i, listed) { listed &= ~((uint)(labels[own + i] != own + i) << i); }
        } else if (listed & lanesIn(found & LATER)) {
            atomic_or(totals + 1, 1);
        }
        Rank each[LANES];
        VECTOR(vstore)(ranks, 0, each);
        uint slot = atomic_add(totals, popcount(listed));
        FOR_EACH_LANE(i, listed) {
            if (slot++ < room) list[slot] = (long2)(each[i], (long)y << 32 | (long)(x + i) << 1);
        }
    }
}
