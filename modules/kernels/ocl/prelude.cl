// Starts every program. The host defines DOUBLE as 1 for those that compute in 64F.

#if DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define Real double
#else
#define Real float
#endif

#define JOIN_TOKENS(first, second) first##second
#define JOIN(first, second) JOIN_TOKENS(first, second)
#define UNROLL _Pragma("unroll")
#define INLINE inline __attribute__((always_inline))
