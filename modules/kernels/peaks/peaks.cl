// Lists the candidates of findPeaks, and judges their plateaus by union-find. A work-item takes
// `run` elements of a row.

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

// False for an element that is outside, masked out or short of the threshold.
static INLINE bool readRank(const Image* image, int x, int y, Rank* rank) {
    if (x < 0 || y < 0 || x >= image->cols || y >= image->rows) return false;
    *rank = rankOf(&image->ranking, image->src + y * image->srcStep + x * (long)sizeof(Bits));
    return *rank >= image->leastRank && (!image->mask || image->mask[y * image->maskStep + x] != 0);
}

// Visits those that readRank accepts.
#define FOR_EACH_ELEMENT(image, x, y, rank)                                  \
    const uint runs = ((uint)cols + run - 1) / run, item = get_global_id(0); \
    const int y = item / runs, first = item % runs * run;                    \
    Rank rank;                                                               \
    for (int x = first; x - first < min(run, cols - first); ++x)             \
        if (readRank(image, x, y, &rank))

// The four neighbours before an element in row-major order have the first bits, and those after it
// the next four.
enum Neighbours { UP_LEFT = 1, UP = 2, UP_RIGHT = 4, LEFT = 8, EARLIER = 15, BETTER = 256 };

// BETTER if any is, and the bits of the equal ones. With `stops`, it is enough to rule a candidate
// out.
static INLINE int compareNeighbours(const Image* image, int x, int y, Rank rank, bool stops) {
    int found = 0;
    UNROLL
    for (int i = 0; i < 8; ++i) {
        const int cell = i < 4 ? i : i + 1;
        Rank other;
        if (readRank(image, x + cell % 3 - 1, y + cell / 3 - 1, &other))
            found |= other > rank ? BETTER : other == rank ? 1 << i : 0;
        if (stops && i == 3 && found != 0) break;
    }
    return found;
}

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
    FOR_EACH_ELEMENT(&image, x, y, rank) {
        const int found = compareNeighbours(&image, x, y, rank, false);
        const uint own = numberOf(&image, x, y);
        if (!(found & LEFT)) label = found & BETTER ? 0 : own;
        if (found & LEFT && x == first) label = own - 1;
        labels[own] = label;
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
    FOR_EACH_ELEMENT(&image, x, y, rank) {
        const int found = compareNeighbours(&image, x, y, rank, false);
        const uint own = numberOf(&image, x, y);
        // Runs along a row are united already, so inside a plateau there is nothing to do.
        if (found & UP && !(found & LEFT && found & UP_LEFT)) unite(labels, own, own - cols);
        if (found & UP_RIGHT && !(found & UP)) unite(labels, own, own - cols + 1);
        if (found & UP_LEFT && !(found & (UP | LEFT))) unite(labels, own, own - cols - 1);
        if (found & BETTER && found & LEFT) unite(labels, own, 0);
    }
}

// Counts them in totals[0], and those that tie in totals[1]. With labels, it leaves out those whose
// plateau is no peak, and none ties.
__kernel void listCandidates(IMAGE_PARAMETERS, __global const uint* labels, uint room,
                             __global uint* totals, __global long2* candidates) {
    const Image image = IMAGE;
    FOR_EACH_ELEMENT(&image, x, y, rank) {
        const int found = compareNeighbours(&image, x, y, rank, true);
        if (found & (BETTER | EARLIER)) continue;
        if (labels && labels[numberOf(&image, x, y)] != numberOf(&image, x, y)) continue;
        if (found && !labels) atomic_inc(totals + 1);
        const uint slot = atomic_inc(totals);
        if (slot < room) candidates[slot] = (long2)(rank, (long)y << 32 | (long)x << 1);
    }
}
