// Runs of real products whose rows fit one vector. Calling the microkernel for each would cost more
// than the product, so this has the same chain of multiply-adds in the narrowest vector that will
// do.
#if defined(XCORE_GEMM_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_BATCH_INL
#undef XCORE_GEMM_BATCH_INL
#else
#define XCORE_GEMM_BATCH_INL
#endif

#include <utility>

#include "base/simd-inl.hpp"
#include "gemm/product.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class D, class T, class Count, size_t... I, class... V>
HWY_INLINE void multiplyRows(D d, const gemm::Product<T*>& product, int64_t row, Count count,
                             std::index_sequence<I...> /*rows*/, V... sum) {
    const T *a = product.a.from(row, 0).data, *b = product.b.data;
    int64_t left = product.k;
    do {
        const auto factor = loadFirst(d, b, count);
        ((sum = hn::MulAdd(hn::Set(d, a[int64_t{I} * product.a.rowStep]), factor, sum)), ...);
        a += product.a.colStep;
        b += product.b.rowStep;
    } while (--left > 0);
    (storeFirst(sum, d, product.d.from(row + int64_t{I}, 0).data, count), ...);
}

// The last group of rows moves back to fit, and computes some of them again.
template <class D, class T, class Count, size_t... I>
HWY_NOINLINE void multiplyInGroups(D d, gemm::Product<T*> product, const gemm::Repeats repeats,
                                   Count count, std::index_sequence<I...> rows) {
    const int64_t last = product.m - int64_t{sizeof...(I)};
    for (int64_t i = 0; i < repeats.count; ++i, product = repeats.at(product, 1)) {
        for (int64_t row = 0;; row = std::min(row + int64_t{sizeof...(I)}, last)) {
            multiplyRows(d, product, row, count, rows, zeroFor<I>(d)...);
            if (row == last) break;
        }
    }
}

// Fewer than eight rows wait for their own sums, and more than ten run out of address registers.
constexpr size_t kMostThinRows = 10;

template <size_t Rows = kMostThinRows, class D, class T>
HWY_INLINE void multiplyInVectors(D d, const gemm::Product<T*>& product,
                                  const gemm::Repeats& repeats) {
    if constexpr (Rows > 1) {
        if (evenBlock(product.m, kMostThinRows, 1) < int64_t{Rows})
            return multiplyInVectors<Rows - 1>(d, product, repeats);
    }
    if (product.n == lanesOf(d))
        return multiplyInGroups(d, product, repeats, AllLanes{}, std::make_index_sequence<Rows>());
    multiplyInGroups(d, product, repeats, product.n, std::make_index_sequence<Rows>());
}

template <class T, size_t Bytes = 16>
void multiplyThinRepeats(const gemm::Product<T*>& product, const gemm::Repeats& repeats) {
    constexpr size_t kLanes = Bytes / sizeof(T);
    if constexpr (kLanes < hn::MaxLanes(hn::ScalableTag<T>()) && !HWY_HAVE_SCALABLE) {
        if (product.n > int64_t{kLanes}) return multiplyThinRepeats<T, 2 * Bytes>(product, repeats);
        multiplyInVectors(hn::CappedTag<T, kLanes>(), product, repeats);
    } else {
        multiplyInVectors(hn::ScalableTag<T>(), product, repeats);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
