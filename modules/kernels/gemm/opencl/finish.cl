#define BATCH 16  // loads that wait for memory together

// Adds up k consecutive m x n blocks of a, in order, and finishes them into d; one work-item for
// each scalar. With one block it copies, and with none it scales c.
__kernel void finishSums(PRODUCT_PARAMETERS) {
    const Product product = PRODUCT;
    const long width = n << isComplex;
    const long index = get_global_id(0);
    if (index >= m * width) return;

    Real sum = k > 0 ? product.a.data[index] : 0;
    for (long first = 1; first < k; first += BATCH) {
        Real terms[BATCH];
        UNROLL
        for (int i = 0; i < BATCH; ++i)
            terms[i] = first + i < k ? product.a.data[(first + i) * m * width + index] : 0;
        UNROLL
        for (int i = 0; i < BATCH; ++i) sum += terms[i];
    }
    finishScalar(&product, index / width, index % width, sum);
}
