// Products of a few dozen operations, where any preparation costs more than the work.
#if defined(XCORE_GEMM_TINY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_TINY_INL
#undef XCORE_GEMM_TINY_INL
#else
#define XCORE_GEMM_TINY_INL
#endif

#include "base/simd-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class T>
HWY_INLINE auto sumOfProducts(const T* a, int64_t aStep, const T* b, int64_t bStep, int64_t depth) {
    const hn::CappedTag<T, 1> d;
    auto sum = hn::Zero(d);
    for (int64_t k = 0; k < depth; ++k) {
        sum = hn::MulAdd(hn::LoadU(d, a + k * aStep), hn::LoadU(d, b + k * bStep), sum);
    }
    return sum;
}

template <int Parts, bool WithC, class T>
HWY_INLINE void multiplyElements(const gemm::Product<T*> product) {
    const hn::CappedTag<T, 1> d;
    const int64_t aStep = product.a.colStep;
    const int64_t bStep = product.b.rowStep;
    const int64_t depth = product.k;
    for (int64_t i = 0; i < product.m; ++i) {
        for (int64_t j = 0; j < product.n; ++j) {
            const T* a = product.a.from(i, 0).data;
            const T* b = product.b.from(0, j).data;
            const gemm::cpu::Output<T> output{
                product.c.from(i, j).data,     0,
                product.d.from(i, j).data,     0,
                static_cast<T>(product.alpha), static_cast<T>(product.beta)};
            auto real = sumOfProducts(a, aStep, b, bStep, depth);
            if constexpr (Parts == 2) {
                real = hn::Sub(real, sumOfProducts(a + 1, aStep, b + 1, bStep, depth));
                const auto imaginary = hn::Add(sumOfProducts(a, aStep, b + 1, bStep, depth),
                                               sumOfProducts(a + 1, aStep, b, bStep, depth));
                finishVector<true, WithC>(d, imaginary, output, 0, 1, 1);
            }
            finishVector<true, WithC>(d, real, output, 0, 0, 1);
        }
    }
}

template <class T>
void multiplyTiny(const gemm::Product<T*>& product) {
    if (product.parts == 1) {
        product.readsC() ? multiplyElements<1, true>(product) : multiplyElements<1, false>(product);
    } else {
        product.readsC() ? multiplyElements<2, true>(product) : multiplyElements<2, false>(product);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
