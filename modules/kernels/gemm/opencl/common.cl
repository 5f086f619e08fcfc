// Starts every gemm program: the arguments, and the arithmetic of the last step.

// NVIDIA's compiler ignores a limit on the registers of a kernel that states its group's size.
#ifdef LIMITS_REGISTERS
#define KERNEL_FOR(groupSize) __kernel
#else
#define KERNEL_FOR(groupSize) __kernel __attribute__((reqd_work_group_size(groupSize, 1, 1)))
#endif

// Steps count scalars. A complex matrix is addressed as a real one with twice the columns.
typedef struct {
    __global Real* data;
    long rowStep, colStep;
} Matrix;

// d = alpha * a * b + beta * c, for a of m x k and b of k x n elements.
typedef struct {
    long m, n, k;
    int isComplex;
    Matrix a, b, c, d;
    Real alpha, beta;
} Product;

// A struct cannot carry buffers into a kernel, so these spell one out and put it together again.
#define MATRIX_PARAMETERS(x) \
    __global Real *x##Data, long x##Offset, long x##RowStep, long x##ColStep
#define MATRIX(x) \
    { x##Data + x##Offset, x##RowStep, x##ColStep }
#define PRODUCT_PARAMETERS                                                             \
    long m, long n, long k, int isComplex, MATRIX_PARAMETERS(a), MATRIX_PARAMETERS(b), \
        MATRIX_PARAMETERS(c), MATRIX_PARAMETERS(d), Real alpha, Real beta
#define PRODUCT \
    { m, n, k, isComplex, MATRIX(a), MATRIX(b), MATRIX(c), MATRIX(d), alpha, beta }

static INLINE Matrix transposed(Matrix matrix) {
    const Matrix turned = {matrix.data, matrix.colStep, matrix.rowStep};
    return turned;
}

// The offset of a scalar along an axis whose elements may be complex.
static INLINE long scalarOffset(long scalar, long elementStep, int isComplex) {
    return (scalar >> isComplex) * elementStep + (scalar & isComplex);
}

static INLINE __global Real* scalarAt(Matrix matrix, long row, long scalar, int isComplex) {
    return matrix.data + row * matrix.rowStep + scalarOffset(scalar, matrix.colStep, isComplex);
}

// Narrows the product to this layer's slice of k. Each slice has its own m x n block of d.
static INLINE void takeSlice(Product* product, long sliceDepth) {
    const long slice = get_group_id(1);
    const long first = slice * sliceDepth;
    product->a.data += first * product->a.colStep;
    product->b.data += first * product->b.rowStep;
    product->d.data += slice * (product->m * product->n << product->isComplex);
    product->k = min(sliceDepth, product->k - first);
}

static INLINE void finishScalar(const Product* product, long row, long scalar, Real sum) {
    Real value = product->alpha * sum;
    if (product->beta != 0) {
        value += product->beta * *scalarAt(product->c, row, scalar, product->isComplex);
    }
    *scalarAt(product->d, row, scalar, product->isComplex) = value;
}
