// Leaves each work-group's two candidates, as minmax::Summary.

#define NO_PIECE LONG_MAX

typedef struct {
    ulong bits;
    long first, end;
} Candidate;

// Keys of the greatest are complemented, so that both sides look for the least.
typedef struct {
    Key key;
    long piece;
} Record;

static INLINE void improve(Record* record, Key key, long piece) {
    if (key < record->key || (key == record->key && piece < record->piece)) {
        record->key = key;
        record->piece = piece;
    }
}

static INLINE void extend(const Source* source, const Piece* piece, int at, int count,
                          VECTOR(Key) * low, VECTOR(Key) * high) {
    VECTOR(Key) qualifies;
    const VECTOR(Key) keys = readKeys(source, piece, at, count, &qualifies);
    *low = min(*low, select((VECTOR(Key))KEY_MAX, keys, qualifies));
    *high = max(*high, select((VECTOR(Key))KEY_MIN, keys, qualifies));
}

static INLINE void boundQualifying(const Source* source, const Piece* piece, Key* least,
                                   Key* greatest) {
    VECTOR(Key) low = KEY_MAX, high = KEY_MIN;
    int at = 0;
    for (; at + LANES <= piece->length; at += LANES) extend(source, piece, at, LANES, &low, &high);
    if (at < piece->length) extend(source, piece, at, piece->length - at, &low, &high);
    *least = FOLD(min, low);
    *greatest = FOLD(max, high);
}

// For a whole piece, with no test of each element. Returns whether all of them qualify.
static INLINE bool boundAll(const Source* source, const Piece* piece, Key* least, Key* greatest) {
    VECTOR(Key) low = KEY_MAX, high = KEY_MIN;
    VECTOR(UnsignedKey) top = 0;
    UNROLL_BY(4)
    for (int at = 0; at < PIECE_LENGTH; at += LANES) {
        const VECTOR(Key) bits = loadKeys(elementsOf(source, piece) + at, LANES);
        const VECTOR(Key) keys = IS_FLOAT ? bits : bits ^ source->coding;
        low = min(low, keys);
        high = max(high, keys);
        top = max(top, AS(UnsignedKey, keys));
    }
    *least = FOLD(min, low);
    *greatest = FOLD(max, high);
#if IS_FLOAT
    // As integers, negative floats run backwards, and lie above the positive ones when unsigned.
    const Key lowest = *least, highest = *greatest, farthest = FOLD(max, top) & KEY_MAX;
    if (lowest < 0) *least = -farthest;
    if (highest < 0) *greatest = -(lowest & KEY_MAX);
    return highest <= source->coding && farthest <= source->coding;
#else
    return true;
#endif
}

static INLINE void scanPiece(const Source* source, long number, Record* records) {
    Piece piece;
    findPiece(&piece, source->layout, number);
    Key least, greatest;
    if (source->mask || piece.length < PIECE_LENGTH || !boundAll(source, &piece, &least, &greatest))
        boundQualifying(source, &piece, &least, &greatest);
    if (least > greatest) return;
    improve(&records[0], least, number);
    improve(&records[1], ~greatest, number);
}

static INLINE void describe(const Source* source, Key key, long number, int locates,
                            __global Candidate* candidate) {
    candidate->bits = candidate->first = candidate->end = 0;
    if (number == NO_PIECE) return;
    Piece piece;
    findPiece(&piece, source->layout, number);
    candidate->bits = bitsOf(source, key);
    candidate->first = piece.index;
    candidate->end = LONG_MAX;
    if (!locates && !hasLostSign(key)) return;
    for (int at = 0; at < piece.length; at += LANES) {
        const uint ties = tiesAt(source, &piece, at, key);
        if (ties == 0) continue;
        candidate->first = piece.index + at + lowestBit(ties);
        candidate->bits = (UnsignedKey)elementsOf(source, &piece)[at + lowestBit(ties)];
        return;
    }
}

// Bit 0 of `locates` asks for the least one's index, and bit 1 for the greatest one's.
__kernel void summarize(SOURCE_PARAMETERS, int locates, __global Candidate* candidates) {
    const Source source = SOURCE;
    Record records[2] = {{KEY_MAX, NO_PIECE}, {KEY_MAX, NO_PIECE}};
    FOR_EACH_PIECE(number, &layout) scanPiece(&source, number, records);

    __local Record shared[2][GROUP_SIZE];
    const int item = get_local_id(0);
    for (int reach = GROUP_SIZE / 2; reach > 0; reach /= 2) {
        UNROLL
        for (int side = 0; side < 2; ++side) {
            if (item >= reach && item < 2 * reach) shared[side][item] = records[side];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLL
        for (int side = 0; side < 2; ++side) {
            if (item >= reach) continue;
            improve(&records[side], shared[side][item + reach].key,
                    shared[side][item + reach].piece);
        }
    }
    if (item != 0) return;
    UNROLL
    for (int side = 0; side < 2; ++side) {
        describe(&source, side ? ~records[side].key : records[side].key, records[side].piece,
                 locates >> side & 1, candidates + 2 * get_group_id(0) + side);
    }
}
