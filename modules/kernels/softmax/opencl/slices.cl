// Softmax and its logarithmic forms. A unit is one row, or LANES columns side by side, and a task
// is one part of a unit. A team holds its part between the passes, HELD vectors to a member.

enum { SOFTMAX, LOG_SOFTMAX, LOG_SUM_EXP };
enum {
    WHOLE,    // the only part: measure it and write its results
    MEASURE,  // leave the part's measure
    EMIT      // write the part's results, from the unit's measure
};

// The sum is in the frame of the max. A row has the same in every lane.
typedef struct {
    Vector max, sum;
} Measure;

// On a GPU, only an array with constant indices stays in registers.
#if GROUP_SIZE == 1
#define FOR_EACH_HELD(i, share) for (int i = 0; i < (share)->vectors; ++i)
#else
#define FOR_EACH_HELD(i, share)    \
    UNROLL                         \
    for (int i = 0; i < HELD; ++i) \
        if (i < (share)->vectors)
#endif

// One member's vectors.
typedef struct {
    __global const Real* src;
    __global Real* dst;
    long srcStep, dstStep;
    int vectors;
    int scalars, advance;  // the lanes of vector i in use are scalars - i * advance
} Share;

static INLINE void load(const Share* share, Vector* held, Vector* max) {
    FOR_EACH_HELD(i, share) {
        const int count = share->scalars - i * share->advance;
        held[i] = loadReals(share->src + i * share->srcStep, count);
#if GROUP_SIZE > 1
    }
    // A GPU stops at the first use of a load, so all are started before that.
    FOR_EACH_HELD(i, share) {
        const int count = share->scalars - i * share->advance;
#endif
        if (IS_ROWS && count < LANES)
            held[i] = CONVERT(Real, IOTA(int)) < count ? held[i] : (Vector)-INFINITY;
        *max = greater(held[i], *max);
    }
}

static INLINE Vector sumExps(const Share* share, Vector* held, Vector max, bool keeps) {
    Frame frame;
    findFrame(&frame, max);
    Total total = {(Vector)0, (Vector)0};
    FOR_EACH_HELD(i, share) {
        const Vector value = expInFrame(held[i], &frame);
        if (keeps) held[i] = value;
        addTo(&total, value);
    }
    return total.sum - total.excess;
}

static INLINE Vector multipleOf(const Measure* measure) {
    return quotient(measure->sum, expInFrameOf(measure->max, measure->max));
}

static INLINE void emit(const Share* share, const Vector* held, const Measure* measure,
                        int function) {
    const Vector coefficient = measure->sum == 0     ? (Vector)0
                               : function == SOFTMAX ? quotient(1, measure->sum)
                                                     : plusLog(0, multipleOf(measure));
    FOR_EACH_HELD(i, share) {
        const Vector result =
            function == SOFTMAX ? held[i] * coefficient : (held[i] - measure->max) - coefficient;
        storeReals(result, share->dst + i * share->dstStep, share->scalars - i * share->advance);
    }
}

// Steps count scalars, along a slice. `measures` holds each unit's parts, and `merged` the units.
__kernel void normalizeSlices(Layout layout, __global const uchar* src, __global uchar* dst,
                              long length, long srcStep, long dstStep, int teamSize, long parts,
                              int function, int stage, __global Measure* measures,
                              __global const Measure* merged) {
    __local Vector shared[GROUP_SIZE];
    Team team;
    joinTeam(&team, teamSize, shared);
    const long tasks = layout.pieces * parts;
    FOR_EACH_TASK(team, tasks) {
        const bool isIdle = team.task >= tasks;
        const long part = parts == 1 ? 0 : IS_ROWS ? team.task % parts : team.task / layout.pieces;
        const long unit = isIdle       ? 0
                          : parts == 1 ? team.task
                          : IS_ROWS    ? team.task / parts
                                       : team.task % layout.pieces;
        Piece piece;
        findPiece(&piece, &layout, unit);

        const int along = IS_ROWS ? LANES : 1, stride = team.size * along;
        const long first = part * HELD * stride + team.member * along;
        const int left = isIdle ? 0 : (int)clamp(length - first, 0L, (long)HELD * stride);
        const Share share = {(__global const Real*)(src + piece.offsets[0]) + first * srcStep,
                             (__global Real*)(dst + piece.offsets[1]) + first * dstStep,
                             IS_ROWS ? stride : stride * srcStep,
                             IS_ROWS ? stride : stride * dstStep,
                             (left + stride - 1) / stride,
                             IS_ROWS ? left : piece.length,
                             IS_ROWS ? stride : 0};

        Vector held[HELD];
        Measure measure = {(Vector)LOWEST, (Vector)0};
        const bool needsData = stage != EMIT || function != LOG_SUM_EXP;
        if (needsData) load(&share, held, &measure.max);
        measure.max = combine(&team, IS_ROWS ? (Vector)FOLD(max, measure.max) : measure.max, false);
        if (stage == EMIT) measure = merged[unit];
        Vector sum = 0;
        if (stage != EMIT || function == SOFTMAX)
            sum = sumExps(&share, held, measure.max, function == SOFTMAX);
        sum = combine(&team, IS_ROWS ? (Vector)FOLD(ADD, sum) : sum, true);
        if (stage != EMIT) measure.sum = sum;

        const bool leads = team.member == 0 && !isIdle;
        if (stage == MEASURE) {
            if (leads) measures[unit * parts + part] = measure;
        } else if (function != LOG_SUM_EXP) {
            emit(&share, held, &measure, function);
        } else if (leads) {
            const Vector result =
                measure.sum == 0 ? (Vector)-INFINITY : plusLog(measure.max, multipleOf(&measure));
            storeReals(result, share.dst, piece.length);
        }
    }
}

// With `relative`, a unit's sum is left as a multiple of exp(max).
__kernel void mergeParts(Layout layout, __global const uchar* src, __global uchar* dst,
                         int teamSize, long parts, int relative, __global const Measure* measures,
                         __global Measure* merged) {
    __local Vector shared[GROUP_SIZE];
    Team team;
    joinTeam(&team, teamSize, shared);
    FOR_EACH_TASK(team, layout.pieces) {
        const long own = team.task < layout.pieces ? parts : 0;
        __global const Measure* unit = measures + team.task * own;
        Measure whole = {(Vector)LOWEST, (Vector)0};
        for (long i = team.member; i < own; i += team.size)
            whole.max = greater(unit[i].max, whole.max);
        whole.max = combine(&team, whole.max, false);

        Frame frame;
        findFrame(&frame, whole.max);
        Total total = {(Vector)0, (Vector)0};
        for (long i = team.member; i < own; i += team.size) {
            const Vector max = unit[i].max;
            addTo(&total, unit[i].sum * quotient(expInFrame(max, &frame), expInFrameOf(max, max)));
        }
        whole.sum = combine(&team, total.sum - total.excess, true);
        if (relative) whole.sum = multipleOf(&whole);
        if (team.member == 0 && own > 0) merged[team.task] = whole;
    }
}
