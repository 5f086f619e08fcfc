// Cuts arrays of one shape into pieces, numbered in row-major order, and shares them out.
// The host defines AXES, GROUP_SIZE, PIECE_LENGTH, LANES and ALIGNED.

#define OPERANDS 4

// As Sweep::addLayout writes it. Offsets and steps count bytes.
typedef struct {
    long length;  // of a run, in elements
    long piecesInRun, pieces, piecesInGroup;
    long offsets[OPERANDS], elementBytes[OPERANDS];
    long shape[AXES], steps[AXES][OPERANDS];  // outside a run, innermost first
} Layout;

// Up to PIECE_LENGTH elements of one run.
typedef struct {
    long index;  // of the first, in row-major order
    int length;
    long offsets[OPERANDS];
} Piece;

static INLINE void placeInRun(Piece* piece, const Layout* layout, long number) {
    piece->index = number * PIECE_LENGTH;
    piece->length = (int)min(layout->length - piece->index, (long)PIECE_LENGTH);
    UNROLL
    for (int i = 0; i < OPERANDS; ++i) {
        piece->offsets[i] = layout->offsets[i] + piece->index * (int)layout->elementBytes[i];
    }
}

static INLINE void findPiece(Piece* piece, const Layout* layout, long number) {
    // On a GPU the rest costs more than the work on a piece.
    if (layout->pieces == layout->piecesInRun) {
        placeInRun(piece, layout, number);
        return;
    }
    long run = number / layout->piecesInRun;
    placeInRun(piece, layout, number - run * layout->piecesInRun);
    piece->index += run * layout->length;
    UNROLL
    for (int axis = 0; axis < AXES; ++axis) {
        const long index = axis == AXES - 1 ? run : run % layout->shape[axis];
        UNROLL
        for (int i = 0; i < OPERANDS; ++i) {
            piece->offsets[i] += index * layout->steps[axis][i];
        }
        run /= layout->shape[axis];
    }
}

// A work-group has consecutive pieces, and its work-items take them in turn.
static INLINE long groupBegin(const Layout* layout) {
    return get_group_id(0) * layout->piecesInGroup;
}

static INLINE long groupEnd(const Layout* layout) {
    return min(groupBegin(layout) + layout->piecesInGroup, layout->pieces);
}

#define FOR_EACH_PIECE(number, layout)                                                  \
    for (long number = groupBegin(layout) + get_local_id(0); number < groupEnd(layout); \
         number += GROUP_SIZE)
