// exp and log, with the exponent held apart from the mantissa. doc/softmax.md has the method.
#if defined(XCORE_SOFTMAX_EXP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_EXP_INL
#undef XCORE_SOFTMAX_EXP_INL
#else
#define XCORE_SOFTMAX_EXP_INL
#endif

#include <iterator>

#include "base/simd-inl.hpp"
#include "softmax/constants.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class D>
using ExpConstants = softmax::Constants<hn::TFromD<D>>;

// exp(x) = mantissa * 2^n. Returns the mantissa, and adds n to `rounder`, which is kRounder plus
// a whole number. Multiplying the polynomial's `constant` and `terms` multiplies the mantissa.
template <class D, class V, class T = hn::TFromD<D>>
HWY_INLINE V splitExp(D d, V x, V& rounder, hn::TFromD<D> constant = 1,
                      const T* terms = ExpConstants<D>::kExp) {
    using C = ExpConstants<D>;
    const V before = rounder;
    rounder = hn::MulAdd(x, hn::Set(d, C::kLog2E), before);
    const V n = hn::Sub(rounder, before);
    const V r =
        hn::NegMulAdd(n, hn::Set(d, C::kLn2Low), hn::NegMulAdd(n, hn::Set(d, C::kLn2High), x));
    constexpr int kDegree = std::size(C::kExp);
    V mantissa = hn::Set(d, terms[kDegree - 1]);
    HWY_UNROLL(16)
    for (int i = kDegree - 2; i >= 0; --i) mantissa = hn::MulAdd(mantissa, r, hn::Set(d, terms[i]));
    return hn::MulAdd(mantissa, r, hn::Set(d, constant));
}

// The power of two whose biased exponent is in the low bits.
template <class D, class Bits>
HWY_INLINE hn::Vec<D> powerOfTwo(D d, Bits bits) {
    return hn::BitCast(d, hn::ShiftLeft<ExpConstants<D>::kFractionBits>(bits));
}

// The frame of a slice's greatest element. Vectors of SVE cannot be members, so it is three values.
template <class D, class V>
HWY_INLINE void findFrame(D d, V max, V& pivot, V& rounder, V& floor) {
    using C = ExpConstants<D>;
    pivot = hn::IfThenZeroElse(hn::Lt(hn::Abs(max), hn::Set(d, C::kLeastPivot)), max);
    const V top = hn::Sub(max, pivot);
    rounder = hn::Sub(hn::Set(d, 2 * C::kRounder + C::kBias + 1),
                      hn::MulAdd(top, hn::Set(d, C::kLog2E), hn::Set(d, C::kRounder)));
    floor = hn::Add(top, hn::Set(d, C::kLogOfLeastNormal));
}

// For an x that is at most the frame's max. NaN stays NaN.
template <class D, class V>
HWY_INLINE V expInFrame(D d, V x, V pivot, V rounder, V floor) {
    const V reduced = hn::Sub(x, pivot);
    const V mantissa = splitExp(d, reduced, rounder);
    const V power = powerOfTwo(d, hn::BitCast(hn::RebindToUnsigned<D>(), rounder));
    return hn::IfThenZeroElse(hn::Lt(reduced, floor), hn::Mul(mantissa, power));
}

template <class D, class V>
HWY_INLINE V expInFrameOf(D d, V x, V max) {
    V pivot, rounder, floor;
    findFrame(d, max, pivot, rounder, floor);
    return expInFrame(d, x, pivot, rounder, floor);
}

// offset + log(x), to the precision of the result even where the two cancel. x is 1 or more, or
// NaN.
template <class D, class V>
HWY_INLINE V plusLog(D d, V offset, V x) {
    using C = ExpConstants<D>;
    using T = hn::TFromD<D>;
    const hn::RebindToUnsigned<D> bits;
    const auto k = hn::ShiftRight<C::kFractionBits>(
        hn::Sub(hn::BitCast(bits, x), hn::BitCast(bits, hn::Set(d, C::kRootOfHalf))));
    const V mantissa =
        hn::BitCast(d, hn::Sub(hn::BitCast(bits, x), hn::ShiftLeft<C::kFractionBits>(k)));
    const V rounder = hn::Set(d, C::kRounder), one = hn::Set(d, 1);
    const V exponent = hn::Sub(hn::Or(hn::BitCast(d, k), rounder), rounder);

    // log(m) = 2 (s + s^3 / 3 + s^5 / 5 + ...), for s = (m - 1) / (m + 1).
    const V s = hn::Div(hn::Sub(mantissa, one), hn::Add(mantissa, one)), square = hn::Mul(s, s);
    V series = hn::Sub(x, x);  // zero, unless x is NaN
    HWY_UNROLL(16)
    for (int i = C::kLogTerms - 1; i >= 0; --i)
        series = hn::MulAdd(series, square, hn::Set(d, T{2} / (2 * i + 1)));
    return hn::Add(hn::MulAdd(exponent, hn::Set(d, C::kLn2High), offset),
                   hn::MulAdd(exponent, hn::Set(d, C::kLn2Low), hn::Mul(series, s)));
}

// Adds to a sum whose rounding errors so far are `excess`, so that they do not grow with its
// length.
template <class V>
HWY_INLINE void addCompensated(V term, V& sum, V& excess) {
    const V corrected = hn::Sub(term, excess), next = hn::Add(sum, corrected);
    excess = hn::Sub(hn::Sub(next, sum), corrected);
    sum = next;
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
