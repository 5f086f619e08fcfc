// From the measures of slices to their coefficients. Each lane is a slice.
#if defined(XCORE_SOFTMAX_MEASURES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_MEASURES_INL
#undef XCORE_SOFTMAX_MEASURES_INL
#else
#define XCORE_SOFTMAX_MEASURES_INL
#endif

#include <algorithm>

#include "softmax/cpu/passes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class D, class V>
HWY_INLINE V multipleOf(D d, V max, V sum) {
    return hn::Div(sum, expInFrameOf(d, max, max));
}

template <class T>
T scalarMultipleOf(T max, T sum) {
    const hn::ScalableTag<T> d;
    return hn::GetLane(multipleOf(d, hn::Set(d, max), hn::Set(d, sum)));
}

template <class T>
HWY_NOINLINE void finishSums(softmax::Function function, int64_t slices, const T* maxes, T* sums) {
    const hn::ScalableTag<T> d;
    for (int64_t at = 0; at < slices; at += lanesOf(d)) {
        const int64_t count = std::min(lanesOf(d), slices - at);
        const auto sum = loadFirst(d, sums + at, count);
        const auto isAllMasked = hn::Eq(sum, hn::Zero(d));
        auto result = hn::Zero(d);
        if (function == softmax::Function::Softmax) {
            result = hn::IfThenZeroElse(isAllMasked, hn::Div(hn::Set(d, 1), sum));
        } else if (const auto max = loadFirst(d, maxes + at, count);
                   function == softmax::Function::LogSoftmax) {
            result =
                hn::IfThenZeroElse(isAllMasked, plusLog(d, hn::Zero(d), multipleOf(d, max, sum)));
        } else {
            result = hn::IfThenElse(isAllMasked, hn::Neg(hn::Inf(d)),
                                    plusLog(d, max, multipleOf(d, max, sum)));
        }
        storeOnlyFirst(result, d, sums + at, count);
    }
}

template <class T>
void mergeParts(int64_t parts, int64_t slices, const T* partMaxes, T* partSums, T* maxes, T* sums) {
    const hn::ScalableTag<T> d;
    for (int64_t at = 0; at < slices; at += lanesOf(d)) {
        const int64_t count = std::min(lanesOf(d), slices - at);
        const auto max = maxOfVectors(d, partMaxes + at, slices, parts, count);
        hn::Vec<decltype(d)> pivot, rounder, floor, sum = hn::Zero(d), excess = sum;
        findFrame(d, max, pivot, rounder, floor);
        for (int64_t index = at; index < parts * slices; index += slices) {
            // Between frames of one pivot, this is a power of two and adds no error.
            const auto own = loadFirst(d, partMaxes + index, count);
            const auto factor =
                hn::Div(expInFrame(d, own, pivot, rounder, floor), expInFrameOf(d, own, own));
            addCompensated(hn::Mul(loadFirst(d, partSums + index, count), factor), sum, excess);
            storeOnlyFirst(factor, d, partSums + index, count);
        }
        storeOnlyFirst(max, d, maxes + at, count);
        storeOnlyFirst(hn::Sub(sum, excess), d, sums + at, count);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
