// Many short rows times a tiny matrix, as in transforming points. One vector holds several rows of
// the output; a permutation for each k lines up their elements of A. The arithmetic is the
// microkernel's, so taking this route or not, which depends on the row steps, changes no bit.
#if defined(XCORE_GEMM_NARROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_NARROW_INL
#undef XCORE_GEMM_NARROW_INL
#else
#define XCORE_GEMM_NARROW_INL
#endif

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/simd-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class T>
struct NarrowPatterns {
    static constexpr size_t kLanes = hn::MaxLanes(hn::ScalableTag<T>());

    int64_t rows;  // in a vector
    hwy::MakeSigned<T> source[gemm::cpu::kMaxNarrowDepth][kLanes];
    T factor[gemm::cpu::kMaxNarrowDepth][kLanes];

    NarrowPatterns(const gemm::Product<T*>& product, int64_t lanes)
        : rows(lanes / std::max(product.n, product.k)), source(), factor() {
        for (int64_t k = 0; k < product.k; ++k) {
            for (int64_t row = 0; row < rows; ++row) {
                for (int64_t col = 0; col < product.n; ++col) {
                    const int64_t lane = row * product.n + col;
                    source[k][lane] = static_cast<hwy::MakeSigned<T>>(row * product.k + k);
                    factor[k][lane] = *product.b.from(k, col).data;
                }
            }
        }
    }
};

template <class D, class T, size_t... K>
HWY_INLINE hn::Vec<D> narrowSums(D d, hn::Vec<D> a, const NarrowPatterns<T>& patterns,
                                 std::index_sequence<K...> /*depth*/) {
    auto sum = hn::Zero(d);
    ((sum = hn::MulAdd(hn::TableLookupLanes(a, hn::SetTableIndices(d, patterns.source[K])),
                       hn::LoadU(d, patterns.factor[K]), sum)),
     ...);
    return sum;
}

// A whole vector spills into rows that the next step overwrites, so C must not be D.
template <int Depth, bool WithC, class T>
HWY_NOINLINE void narrowRows(const T* a, int64_t rows, const NarrowPatterns<T> patterns,
                             const gemm::cpu::Output<T> output) {
    const hn::ScalableTag<T> d;
    const std::make_index_sequence<Depth> depth;
    const int64_t n = output.dStep;
    const int64_t lastWhole = rows - divideUp(lanesOf(d), std::min<int64_t>(n, Depth));
    int64_t row = 0;
    for (; row <= lastWhole; row += patterns.rows) {
        const auto sums = narrowSums(d, hn::LoadU(d, a + row * Depth), patterns, depth);
        finishVector<true, WithC>(d, sums, output, row, 0, 0);
    }
    for (; row < rows; row += patterns.rows) {
        const int64_t count = std::min(patterns.rows, rows - row);
        const auto sums =
            narrowSums(d, loadFirst(d, a + row * Depth, count * Depth), patterns, depth);
        finishVector<false, WithC>(d, sums, output, row, 0, count * n);
    }
}

template <int Depth, class T>
HWY_INLINE void narrowUpTo(const gemm::Product<T*>& product) {
    if constexpr (Depth > 1) {
        if (product.k < Depth) return narrowUpTo<Depth - 1>(product);
    }
    const NarrowPatterns<T> patterns(product, lanesOf(hn::ScalableTag<T>()));
    const int64_t n = product.n;
    const gemm::cpu::Output<T> output{product.c.data,
                                      n,
                                      product.d.data,
                                      n,
                                      static_cast<T>(product.alpha),
                                      static_cast<T>(product.beta)};
    if (!output.c) return narrowRows<Depth, false>(product.a.data, product.m, patterns, output);
    if (output.c != output.d) {
        return narrowRows<Depth, true>(product.a.data, product.m, patterns, output);
    }
    constexpr int64_t kStaged = 2048;
    T staged[kStaged];
    for (int64_t row = 0; row < product.m; row += kStaged / n) {
        const int64_t rows = std::min(kStaged / n, product.m - row);
        gemm::cpu::Output<T> part = output.from(row, 0);
        std::memcpy(staged, part.c, static_cast<size_t>(rows * n) * sizeof(T));
        part.c = staged;
        narrowRows<Depth, true>(product.a.data + row * Depth, rows, patterns, part);
    }
}

template <class T>
void multiplyNarrow(const gemm::Product<T*>& product) {
    narrowUpTo<gemm::cpu::kMaxNarrowDepth>(product);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
