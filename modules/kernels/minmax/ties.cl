// Counts and lists the ties of both extremes, in row-major order. A layer is a side.

// The sum of `value` over the work-items before this one. `total` gets that over all of them.
static INLINE long sumBefore(long value, __local long* sums, long* total) {
    const int item = get_local_id(0);
    long sum = value;
    for (int reach = 1; reach < GROUP_SIZE; reach *= 2) {
        sums[item] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item >= reach) sum += sums[item - reach];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    sums[item] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    *total = sums[GROUP_SIZE - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    return sum - value;
}

static INLINE int tiesIn(const Source* source, long number, Key key) {
    Piece piece;
    findPiece(&piece, source->layout, number);
    VECTOR(short) counts = 0;
    for (int at = 0; at < piece.length; at += LANES) {
        VECTOR(Key) qualifies;
        const VECTOR(Key) keys = readKeys(source, &piece, at, piece.length - at, &qualifies);
        counts -= CONVERT(short, qualifies&(keys == key));
    }
    return FOLD(ADD, counts);
}

// Leaves a count for each side and work-group.
__kernel void countTies(SOURCE_PARAMETERS, long least, long greatest,
                        __global const Candidate* candidates, __global long* counts) {
    const Source source = SOURCE;
    const int side = get_group_id(1);
    const Key key = (Key)(side ? greatest : least);
    const ulong own = candidates[2 * get_group_id(0) + side].bits;
    long count = 0;
    if (own == bitsOf(&source, key) || hasLostSign(key)) {
        FOR_EACH_PIECE(number, &layout) count += tiesIn(&source, number, key);
    }
    __local long sums[GROUP_SIZE];
    sumBefore(count, sums, &count);
    if (get_local_id(0) == 0) counts[side * get_num_groups(0) + get_group_id(0)] = count;
}

// Fills locations from `next`, up to `end`, and returns how far it got.
static INLINE long listPiece(const Source* source, long number, Key key, long columns,
                             __global int2* locations, long next, long end) {
    Piece piece;
    findPiece(&piece, source->layout, number);
    long row = 0, rowStart = 0;
    for (int at = 0; at < piece.length && next < end; at += LANES) {
        for (uint ties = tiesAt(source, &piece, at, key); ties && next < end; ties &= ties - 1) {
            const long index = piece.index + at + lowestBit(ties);
            if (index - rowStart >= columns) {
                row = index / columns;
                rowStart = row * columns;
            }
            locations[next++] = (int2)((int)(index - rowStart), (int)row);
        }
    }
    return next;
}

// The greatest one's `greatestSize` locations follow the least one's `leastSize`.
__kernel void listTies(SOURCE_PARAMETERS, long least, long greatest, __global const long* counts,
                       long columns, long leastSize, long greatestSize, __global int2* locations) {
    const Source source = SOURCE;
    const int side = get_group_id(1), group = get_group_id(0);
    const Key key = (Key)(side ? greatest : least);
    counts += side * get_num_groups(0);
    locations += side * leastSize;

    __local long sums[GROUP_SIZE];
    long next = 0;
    for (int other = get_local_id(0); other < group; other += GROUP_SIZE) next += counts[other];
    sumBefore(next, sums, &next);
    const long end = min(next + counts[group], side ? greatestSize : leastSize);

    for (long first = groupBegin(&layout); first < groupEnd(&layout) && next < end;
         first += GROUP_SIZE) {
#if GROUP_SIZE == 1
        next = listPiece(&source, first, key, columns, locations, next, end);
#else
        const long number = first + get_local_id(0);
        const int own = number < groupEnd(&layout) ? tiesIn(&source, number, key) : 0;
        long total;
        const long start = next + sumBefore(own, sums, &total);
        if (own > 0) listPiece(&source, number, key, columns, locations, start, end);
        next += total;
#endif
    }
}
