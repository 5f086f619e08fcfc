// Vectors of LANES scalars, whole or in part. With ALIGNED, the host has seen that every whole one
// lies at a multiple of its size, which a GPU needs to fetch it in one access.

#define VECTOR(type) JOIN(type, LANES)
#define CONVERT(type, vector) JOIN(convert_, VECTOR(type))(vector)
#define AS(type, vector) JOIN(as_, VECTOR(type))(vector)

#if ALIGNED
#define LOAD_WHOLE(type, from) (*(__global const VECTOR(type)*)(from))
#define STORE_WHOLE(type, values, to) (*(__global VECTOR(type)*)(to) = (values))
#else
#define LOAD_WHOLE(type, from) VECTOR(vload)(0, from)
#define STORE_WHOLE(type, values, to) VECTOR(vstore)(values, 0, to)
#endif

// Defines `name`, which reads at most the first `count` lanes and zeroes the rest.
#define DEFINE_LOAD(name, type)                                             \
    static INLINE VECTOR(type) name(__global const type* from, int count) { \
        if (count >= LANES) return LOAD_WHOLE(type, from);                  \
        type lanes[LANES];                                                  \
        UNROLL                                                              \
        for (int i = 0; i < LANES; ++i) lanes[i] = i < count ? from[i] : 0; \
        return VECTOR(vload)(0, lanes);                                     \
    }

#define DEFINE_STORE(name, type)                                                 \
    static INLINE void name(VECTOR(type) values, __global type* to, int count) { \
        if (count >= LANES) {                                                    \
            STORE_WHOLE(type, values, to);                                       \
            return;                                                              \
        }                                                                        \
        type lanes[LANES];                                                       \
        VECTOR(vstore)(values, 0, lanes);                                        \
        UNROLL                                                                   \
        for (int i = 0; i < LANES; ++i) {                                        \
            if (i < count) to[i] = lanes[i];                                     \
        }                                                                        \
    }

// 0, 1, 2 and so on.
#define IOTA2(type) (type##2)(0, 1)
#define IOTA4(type) (type##4)(0, 1, 2, 3)
#define IOTA8(type) (type##8)(0, 1, 2, 3, 4, 5, 6, 7)
#define IOTA16(type) (type##16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
#define IOTA(type) VECTOR(IOTA)(type)

// Combines the lanes of a variable by halves.
#define FOLD2(combine, vector) combine((vector).lo, (vector).hi)
#define FOLD4(combine, vector) FOLD2(combine, combine((vector).lo, (vector).hi))
#define FOLD8(combine, vector) FOLD4(combine, combine((vector).lo, (vector).hi))
#define FOLD16(combine, vector) FOLD8(combine, combine((vector).lo, (vector).hi))
#define FOLD(combine, vector) VECTOR(FOLD)(combine, vector)
#define ADD(first, second) ((first) + (second))
