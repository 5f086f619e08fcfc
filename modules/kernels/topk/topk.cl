// A work-item lists the best of one part of a slice, and further launches merge the lists.
// The host defines HELD, the longest list that a work-item keeps, and BAND. LANES is 16.

typedef struct {
    Rank rank;
    int place;
} Entry;

// Steps are along a slice, in bytes. An absent output is null.
#define SLICE_PARAMETERS                                                                       \
    Layout layout, __global const uchar *src, __global uchar *values, __global uchar *indices, \
        long srcStep, long valueStep, long indexStep
#define WRITE_RESULT(piece, slot, place)                                     \
    writeResult(src + (piece).offsets[0] + (place)*srcStep,                  \
                values ? values + (piece).offsets[1] + (slot)*valueStep : 0, \
                indices ? indices + (piece).offsets[2] + (slot)*indexStep : 0, place)

static INLINE void writeResult(__global const uchar* element, __global uchar* value,
                               __global uchar* index, int place) {
    if (value) *(__global Bits*)value = *(__global const Bits*)element;
    if (index) *(__global int*)index = place;
}

// Every element beats it.
#define NO_ENTRY \
    { LOWEST_RANK, INT_MAX }

static INLINE bool beats(Rank rank, int place, Rank otherRank, int otherPlace) {
    return rank > otherRank || (rank == otherRank && place < otherPlace);
}

// Part p has the places p * partStep + i * placeStep, for i up to partLength. With one part it
// writes the results, and otherwise `size` entries to each list.
__kernel void listParts(SLICE_PARAMETERS, Ranking ranking, long length, long parts, long partLength,
                        long partStep, long placeStep, int partsAreInner, int size,
                        __global Entry* lists) {
    const long item = get_global_id(0);
    if (item >= layout.pieces * parts) return;
    const long slice = parts == 1 ? item : partsAreInner ? item / parts : item % layout.pieces;
    const long part = parts == 1 ? 0 : partsAreInner ? item % parts : item / layout.pieces;
    Piece piece;
    findPiece(&piece, &layout, slice);

    Rank ranks[HELD];
    int places[HELD];
    UNROLL
    for (int slot = 0; slot < HELD; ++slot) {
        ranks[slot] = LOWEST_RANK;
        places[slot] = INT_MAX;
    }
    const long end = min(length, part * partStep + partLength * placeStep);
    UNROLL_BY(4)
    for (long next = part * partStep; next < end; next += placeStep) {
        Rank rank = rankOf(&ranking, src + piece.offsets[0] + next * srcStep);
        int place = (int)next;
        if (!beats(rank, place, ranks[HELD - 1], places[HELD - 1])) continue;
        UNROLL
        for (int slot = 0; slot < HELD; ++slot) {
            const Rank heldRank = ranks[slot];
            const int heldPlace = places[slot];
            const bool wins = beats(rank, place, heldRank, heldPlace);
            ranks[slot] = wins ? rank : heldRank;
            places[slot] = wins ? place : heldPlace;
            rank = wins ? heldRank : rank;
            place = wins ? heldPlace : place;
        }
    }
    UNROLL
    for (int slot = 0; slot < HELD; ++slot) {
        if (slot >= size) continue;
        const Entry entry = {ranks[slot], places[slot]};
        if (parts == 1) {
            WRITE_RESULT(piece, slot, entry.place);
        } else {
            lists[(slice * parts + part) * size + slot] = entry;
        }
    }
}

// As listParts for the best one alone, on a CPU. A work-item takes up to BAND slices that lie side
// by side, so that it reads whole cache lines, in vectors.
__kernel void scanBands(SLICE_PARAMETERS, Ranking ranking, long length, long parts, long partLength,
                        __global Entry* lists) {
    const long bandsInRun = (layout.piecesInRun + BAND - 1) / BAND;
    const long bands = layout.pieces / layout.piecesInRun * bandsInRun;
    const long band = get_global_id(0) % bands, part = get_global_id(0) / bands;
    if (part >= parts) return;
    const long column = band % bandsInRun * BAND;
    const long first = band / bandsInRun * layout.piecesInRun + column;
    const int width = min(layout.piecesInRun - column, (long)BAND);
    Piece piece;
    findPiece(&piece, &layout, first);

    Rank ranks[BAND];
    int places[BAND];
    const long begin = part * partLength, end = min(length, begin + partLength);
    for (int i = 0; i < width; i += LANES) {
        vstore16((Ranks)LOWEST_RANK, 0, ranks + i);
        vstore16((int16)(begin < end ? (int)begin : INT_MAX), 0, places + i);
    }
    for (long next = begin; next < end; ++next) {
        __global const uchar* const row = src + piece.offsets[0] + next * srcStep;
        for (int i = 0; i < width; i += LANES) {
            const Ranks fresh = ranksOf(&ranking, row + i * (long)sizeof(Bits), width - i);
            const Ranks held = vload16(0, ranks + i);
            const int16 wins = convert_int16(fresh > held);
            vstore16(max(fresh, held), 0, ranks + i);
            vstore16(wins ? (int16)next : vload16(0, places + i), 0, places + i);
        }
    }
    for (int i = 0; i < width; ++i) {
        const Entry entry = {ranks[i], places[i]};
        if (parts == 1) {
            findPiece(&piece, &layout, first + i);
            WRITE_RESULT(piece, 0, entry.place);
        } else {
            lists[(first + i) * parts + part] = entry;
        }
    }
}

// Puts the entry in the root's place, in a heap that has its worst on top.
static INLINE void sink(__global Entry* heap, long size, long root, Entry entry) {
    for (long child = 2 * root + 1; child < size; root = child, child = 2 * root + 1) {
        const Entry left = heap[child], right = heap[min(child + 1, size - 1)];
        child +=
            (left.rank > right.rank) | ((left.rank == right.rank) & (left.place < right.place));
        const Entry worse = heap[child];
        if (!beats(entry.rank, entry.place, worse.rank, worse.place)) break;
        heap[root] = worse;
    }
    heap[root] = entry;
}

// As listParts, for lists too long to hold, which a CPU keeps as heaps. No part is shorter than
// one.
__kernel void heapParts(SLICE_PARAMETERS, Ranking ranking, long length, long parts, long size,
                        __global Entry* lists) {
    const long item = get_global_id(0), part = item % parts;
    if (item >= layout.pieces * parts) return;
    Piece piece;
    findPiece(&piece, &layout, item / parts);
    __global const uchar* const slice = src + piece.offsets[0];
    __global Entry* const heap = lists + item * size;

    // Starting with the last ones, it has little to do for rising and for falling data.
    const long last = length * (part + 1) / parts - size;
    for (long slot = size - 1; slot >= 0; --slot) {
        const Entry entry = {rankOf(&ranking, slice + (last + slot) * srcStep), last + slot};
        sink(heap, size, slot, entry);
    }
    for (long next = length * part / parts; next < last; ++next) {
        const Entry entry = {rankOf(&ranking, slice + next * srcStep), next};
        if (beats(entry.rank, entry.place, heap->rank, heap->place)) sink(heap, size, 0, entry);
    }
    for (long slot = size - 1; slot >= 0; --slot) {
        const Entry worst = heap[0];
        sink(heap, slot, 0, heap[slot]);
        heap[slot] = worst;
        if (parts == 1) WRITE_RESULT(piece, slot, worst.place);
    }
}

// Of a list's entries, those that go before this one. Only empty entries can be equal.
static INLINE long countBefore(__global const Entry* list, long size, const Entry* entry,
                               bool winsTies) {
    long low = 0;
    while (low < size) {
        const long middle = (low + size) / 2;
        const Entry other = list[middle];
        const bool isBefore = winsTies ? !beats(entry->rank, entry->place, other.rank, other.place)
                                       : beats(other.rank, other.place, entry->rank, entry->place);
        low = isBefore ? middle + 1 : low;
        size = isBefore ? size : middle;
    }
    return low;
}

// Merges each `fanIn` of a slice's `count` lists into one of `mergedSize`, or the last of them into
// the results. A work-item finds one entry's slot. A last group is filled up with empty lists.
__kernel void mergeLists(SLICE_PARAMETERS, long count, long size, long fanIn, long mergedSize,
                         __global const Entry* lists, __global Entry* merged) {
    const long groups = (count + fanIn - 1) / fanIn, item = get_global_id(0);
    const long target = item / (fanIn * size), slice = target / groups;
    if (slice >= layout.pieces) return;
    const long first = target % groups * fanIn, own = first + item / size % fanIn;
    lists += slice * count * size;

    long slot = item % size;
    Entry entry = NO_ENTRY;
    if (own < count) entry = lists[own * size + slot];
    for (long other = first; other < first + fanIn && slot < mergedSize; ++other) {
        if (other == own) continue;
        slot += other < count ? countBefore(lists + other * size, size, &entry, other < own)
                : other < own ? size
                              : 0;
    }
    if (slot >= mergedSize) return;
    if (groups > 1) {
        merged[target * mergedSize + slot] = entry;
        return;
    }
    Piece piece;
    findPiece(&piece, &layout, slice);
    WRITE_RESULT(piece, slot, entry.place);
}
