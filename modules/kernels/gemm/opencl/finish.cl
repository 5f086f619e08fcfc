// Adds up k consecutive m x n blocks of a, in order, and finishes them into d; one work-item for
// each scalar. With one block it copies, and with none it scales c.
__kernel void finishSums(PRODUCT_PARAMETERS) {
    const Product product = PRODUCT;
    const long width = n << isComplex;
    const long index = get_global_id(0);
    if (index >= m * width) return;

    Real sum = k > 0 ? product.a.data[index] : 0;
    for (long slice = 1; slice < k; ++slice) sum += product.a.data[slice * m * width + index];
    finishScalar(&product, index / width, index % width, sum);
}
