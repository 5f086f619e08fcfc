// Products with a short k, where storing is half the work. Two rows of A stay in registers while
// the output streams out, so that stores overlap the arithmetic, which in a tile they follow. Each
// element gets the microkernel's chain of multiply-adds, and so its bits.
#if defined(XCORE_GEMM_SHALLOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_SHALLOW_INL
#undef XCORE_GEMM_SHALLOW_INL
#else
#define XCORE_GEMM_SHALLOW_INL
#endif

#include "base/simd-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// Two real rows, or the parts of a complex one. A lone real row is its own partner.
template <int Depth, int Parts, class T>
class RowPair {
public:
    using D = hn::ScalableTag<T>;
    using V = hn::Vec<D>;

    HWY_INLINE RowPair(const gemm::Product<T*>& product, int64_t row)
        : b_(product.b),
          c_(product.c.from(row, 0).data),
          d_(product.d.from(row, 0).data),
          alpha_(static_cast<T>(product.alpha)),
          beta_(static_cast<T>(product.beta)) {
        const int64_t partner = row + 1 < product.m ? 1 : 0;
        cStep_ = partner * product.c.rowStep;
        dStep_ = partner * product.d.rowStep;
        const T* const a = product.a.from(row, 0).data;
        const int64_t aStep = Parts == 2 ? 1 : partner * product.a.rowStep;
        for (int k = 0; k < Depth; ++k) {
            first_[k] = a[k * product.a.colStep];
            second_[k] = a[k * product.a.colStep + aStep];
        }
    }

    // The last vector moves back to fit. It comes first, in case C is D.
    HWY_INLINE void run(int64_t width) const {
        const int64_t last = width - lanesOf(D());
        V lastFirst, lastSecond, first, second;
        compute(last, lastFirst, lastSecond);
        for (int64_t scalar = 0; scalar < last; scalar += lanesOf(D())) {
            compute(scalar, first, second);
            store(scalar, first, second);
        }
        store(last, lastFirst, lastSecond);
    }

private:
    HWY_INLINE void compute(int64_t scalar, V& first, V& second) const {
        const D d;
        first = second = hn::Zero(d);
        HWY_UNROLL(8)
        for (int k = 0; k < Depth; ++k) {
            const V factor = loadedOnce<2>(hn::LoadU(d, b_.from(k, 0).data + scalar));
            first = hn::MulAdd(hn::Set(d, first_[k]), factor, first);
            second = hn::MulAdd(hn::Set(d, second_[k]), factor, second);
        }
        if constexpr (Parts == 2) first = hn::Add(first, timesI(d, second, second, 0));
        const V alpha = hn::Set(d, alpha_), beta = hn::Set(d, beta_);
        if (c_) {
            first = scaleAndAdd(alpha, first, beta, hn::LoadU(d, c_ + scalar));
            if constexpr (Parts == 1)
                second = scaleAndAdd(alpha, second, beta, hn::LoadU(d, c_ + cStep_ + scalar));
        } else if (alpha_ != 1) {
            first = times(alpha, first);
            second = times(alpha, second);
        }
    }

    HWY_INLINE void store(int64_t scalar, V first, [[maybe_unused]] V second) const {
        hn::StoreU(first, D(), d_ + scalar);
        if constexpr (Parts == 1) hn::StoreU(second, D(), d_ + dStep_ + scalar);
    }

    T first_[Depth], second_[Depth];
    gemm::Matrix<T*> b_;
    const T* c_;
    T* d_;
    int64_t cStep_, dStep_;
    T alpha_, beta_;
};

template <int Depth, int Parts, class T>
HWY_NOINLINE void multiplyRowPairs(const gemm::Product<T*>& given) {
    const gemm::Product<T*> product = given;  // which no store can then change
    for (int64_t row = 0; row < product.m; row += 2 / Parts)
        RowPair<Depth, Parts, T>(product, row).run(product.n * Parts);
}

template <class T, int Depth = gemm::cpu::kMaxShallowDepth>
void multiplyShallow(const gemm::Product<T*>& product) {
    if constexpr (Depth > 1) {
        if (product.k < Depth) return multiplyShallow<T, Depth - 1>(product);
    }
    product.parts == 1 ? multiplyRowPairs<Depth, 1>(product) : multiplyRowPairs<Depth, 2>(product);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
