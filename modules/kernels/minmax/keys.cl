// Reads elements of any depth as signed integers of the same order, so that a search needs neither
// 64F nor subnormals from the device. The host defines Key, UnsignedKey and IS_FLOAT.

#define KEY_MAX ((Key)((UnsignedKey)-1 >> 1))
#define KEY_MIN ((Key)(-KEY_MAX - 1))

DEFINE_LOAD(loadKeys, Key)
DEFINE_LOAD(loadMask, uchar)

// `coding` is the largest magnitude that qualifies for a float, and otherwise the bits to flip.
#define SOURCE_PARAMETERS \
    Layout layout, __global const uchar *data, __global const uchar *mask, long coding
#define SOURCE \
    { &layout, data, mask, (Key)coding }

typedef struct {
    const Layout* layout;
    __global const uchar *data, *mask;
    Key coding;
} Source;

static INLINE __global const Key* elementsOf(const Source* source, const Piece* piece) {
    return (__global const Key*)(source->data + piece->offsets[0]);
}

static INLINE ulong bitsOf(const Source* source, Key key) {
    return (UnsignedKey)(IS_FLOAT ? (key < 0 ? -key | KEY_MIN : key) : key ^ source->coding);
}

// Both zeros of a float have one key.
static INLINE bool hasLostSign(Key key) { return IS_FLOAT ? key == 0 : false; }

// Sets the lanes of `qualifies` to -1 or 0.
static INLINE VECTOR(Key)
    readKeys(const Source* source, const Piece* piece, int at, int count, VECTOR(Key) * qualifies) {
    const VECTOR(Key) bits = loadKeys(elementsOf(source, piece) + at, count);
    *qualifies = CONVERT(Key, IOTA(int) < count);
    if (source->mask) {
        *qualifies =
            CONVERT(Key, loadMask(source->mask + piece->offsets[1] + at, count) != (uchar)0);
    }
#if IS_FLOAT
    const VECTOR(Key) magnitude = bits & KEY_MAX;
    *qualifies &= magnitude <= source->coding;
    return select(magnitude, -magnitude, bits);
#else
    return bits ^ source->coding;
#endif
}

// Bit i is set if the element at `at + i` qualifies and has that key.
static INLINE uint tiesAt(const Source* source, const Piece* piece, int at, Key key) {
    VECTOR(Key) qualifies;
    const VECTOR(Key) keys = readKeys(source, piece, at, piece->length - at, &qualifies);
    const VECTOR(short) ties = CONVERT(short, qualifies&(keys == key));
    const VECTOR(ushort) bits = AS(ushort, ties) & ((VECTOR(ushort))1 << IOTA(ushort));
    return FOLD(ADD, bits);
}

static INLINE int lowestBit(uint bits) { return 31 - clz(bits & -bits); }
