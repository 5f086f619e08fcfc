// Vectors of LANES scalars, for the kernels of CPU devices. The host defines LANES.

#define Vector JOIN(Real, LANES)
#define loadVector(from) JOIN(vload, LANES)(0, from)
#define storeVector(values, to) JOIN(vstore, LANES)(values, 0, to)

// OpenCL's own prefetch does nothing on PoCL.
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define prefetchLine(address) __builtin_prefetch((const void*)(size_t)(address), 0, 2)
#else
#define prefetchLine(address) prefetch(address, 1)
#endif

// `count` scalars of a run of elements that are `step` apart; the other lanes are zero.
static INLINE Vector loadRun(__global const Real* from, long step, long count, int isComplex) {
    if (count >= LANES && step == 1 + isComplex) return loadVector(from);
    Real lanes[LANES];
    storeVector((Vector)0, lanes);
    for (int i = 0; i < min(count, (long)LANES); ++i) {
        lanes[i] = from[scalarOffset(i, step, isComplex)];
    }
    return loadVector(lanes);
}
