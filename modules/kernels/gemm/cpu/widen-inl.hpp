// The conversions on either side of a 32F product that is summed in 64F.
#if defined(XCORE_GEMM_WIDEN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_WIDEN_INL
#undef XCORE_GEMM_WIDEN_INL
#else
#define XCORE_GEMM_WIDEN_INL
#endif

#include "base/simd-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/product.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

inline void widenRows(const gemm::Matrix<float*>& from, const gemm::Extent& extent, double* to) {
    const hn::ScalableTag<double> d;
    const bool isGapless = from.rowStep == extent.width();
    const int64_t rows = isGapless ? 1 : extent.rows;
    const int64_t width = extent.width() * (isGapless ? extent.rows : 1), lanes = lanesOf(d);
    for (int64_t row = 0; row < rows; ++row, to += width) {
        const float* source = from.from(row, 0).data;
        int64_t j = 0;
        for (; j + lanes <= width; j += lanes)
            hn::StoreU(loadWidened(d, source + j, AllLanes{}), d, to + j);
        for (; j < width; ++j) to[j] = source[j];
    }
}

template <class D>
HWY_INLINE void finishFloats(D d, const double* sums, const float* c, float* to, double alpha,
                             double beta) {
    const hn::Rebind<float, D> floats;
    const auto sum = hn::LoadU(d, sums), weight = hn::Set(d, alpha);
    const auto value = c ? scaleAndAdd(weight, sum, hn::Set(d, beta), loadWidened(d, c, AllLanes{}))
                         : hn::Mul(weight, sum);
    hn::StoreU(hn::DemoteTo(floats, value), floats, to);
}

inline void finishAsFloats(const double* sums, const gemm::Product<float*>& given) {
    const gemm::Product<float*> product = given;
    const hn::ScalableTag<double> d;
    const int parts = product.parts;
    const int64_t width = product.n * parts, lanes = lanesOf(d);
    const bool hasRows =
        product.d.colStep == parts && (!product.readsC() || product.c.colStep == parts);
    for (int64_t row = 0; row < product.m; ++row, sums += width) {
        const auto at = [&](const gemm::Matrix<float*>& matrix, int64_t scalar) {
            return matrix.from(row, scalar >> (parts - 1)).data + (scalar & (parts - 1));
        };
        const auto c = [&](int64_t scalar) {
            return product.readsC() ? at(product.c, scalar) : nullptr;
        };
        int64_t j = 0;
        for (; hasRows && j + lanes <= width; j += lanes)
            finishFloats(d, sums + j, c(j), at(product.d, j), product.alpha, product.beta);
        for (; j < width; ++j) {
            finishFloats(hn::CappedTag<double, 1>(), sums + j, c(j), at(product.d, j),
                         product.alpha, product.beta);
        }
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
