// Starts every program. The host defines DOUBLE as 1 for those that compute in 64F.

#if DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define Real double
#else
#define Real float
#endif

#define JOIN_TOKENS(first, second) first##second
#define JOIN(first, second) JOIN_TOKENS(first, second)
#define PRAGMA(text) _Pragma(#text)
#define UNROLL PRAGMA(unroll)
#define UNROLL_BY(count) PRAGMA(unroll count)
#define INLINE inline __attribute__((always_inline))
