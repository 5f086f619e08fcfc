// The functions that treat each element alone.
#if defined(XCORE_SOFTMAX_ELEMENTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_SOFTMAX_ELEMENTS_INL
#undef XCORE_SOFTMAX_ELEMENTS_INL
#else
#define XCORE_SOFTMAX_ELEMENTS_INL
#endif

#include <cmath>

#include "softmax/cpu/exp-inl.hpp"
#include "softmax/extended.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

struct Sigmoid {
    // With e = exp(-|x|), which cannot overflow, it is 1 / (1 + e), or for a negative x, e / (1 +
    // e).
    template <class D, class V>
    HWY_INLINE V operator()(D d, V x) const {
        const V unit = hn::Set(d, 2);  // exp(0), in its own frame
        const V e = expInFrameOf(d, hn::Neg(hn::Abs(x)), hn::Zero(d));
        return hn::Div(hn::IfThenElse(hn::Lt(x, hn::Zero(d)), e, unit), hn::Add(unit, e));
    }
};

template <class T>
struct ScaledExp {
    static constexpr auto& kExp = softmax::Constants<T>::kExp;

    T pivot, low, high, rounder, factor, terms[std::size(kExp)];

    explicit ScaledExp(const softmax::Scaling& scaling)
        : pivot(static_cast<T>(scaling.pivot)),
          low(static_cast<T>(scaling.low)),
          high(static_cast<T>(scaling.high)),
          rounder(static_cast<T>(scaling.rounder)),
          factor(static_cast<T>(scaling.factor)) {
        // Infinite terms would cancel.
        const double finite = std::isinf(scaling.factor) ? 0 : scaling.factor;
        for (size_t i = 0; i < std::size(kExp); ++i) terms[i] = static_cast<T>(kExp[i] * finite);
    }

    template <class D, class V>
    HWY_INLINE V operator()(D d, V x) const {
        // In this order, the limits leave NaN alone.
        const V reduced = better<kMin>(
            hn::Set(d, high), better<kMax>(hn::Set(d, low), hn::Sub(x, hn::Set(d, pivot))));
        V biased = hn::Set(d, rounder);
        const V mantissa = splitExp(d, reduced, biased, factor, terms);
        if constexpr (kHasScaling) {
            using C = ExpConstants<D>;
            return scaledByPowerOfTwo(mantissa,
                                      hn::Sub(biased, hn::Set(d, C::kRounder + 2 * C::kBias)));
        } else {
            // The power of two may be out of range itself, so it is applied in halves.
            const auto both = hn::BitCast(hn::RebindToUnsigned<D>(), biased);
            const auto half = hn::ShiftRight<1>(both);
            return hn::Mul(hn::Mul(mantissa, powerOfTwo(d, half)),
                           powerOfTwo(d, hn::Sub(both, half)));
        }
    }
};

template <class T, class Map>
HWY_INLINE void mapRun(const T* src, T* dst, int64_t count, const Map map) {
    const hn::ScalableTag<T> d;
    constexpr int64_t kMinAlignedVectors = 16;
    int64_t at = count < kMinAlignedVectors * lanesOf(d) ? 0 : lanesToAlignment(d, dst);
    if (at > 0) storeOnlyFirst(map(d, loadFirst(d, src, at)), d, dst, at);
    for (; at + 2 * lanesOf(d) <= count; at += 2 * lanesOf(d)) {
        const auto first = map(d, hn::LoadU(d, src + at)),
                   second = map(d, hn::LoadU(d, src + at + lanesOf(d)));
        hn::StoreU(first, d, dst + at);
        hn::StoreU(second, d, dst + at + lanesOf(d));
    }
    for (; at + lanesOf(d) <= count; at += lanesOf(d))
        hn::StoreU(map(d, hn::LoadU(d, src + at)), d, dst + at);
    if (at < count)
        storeOnlyFirst(map(d, loadFirst(d, src + at, count - at)), d, dst + at, count - at);
}

template <class T>
void sigmoidRun(const T* src, T* dst, int64_t count) {
    mapRun(src, dst, count, Sigmoid());
}

template <class T>
void scaleExpRun(const T* src, T* dst, int64_t count, const softmax::Scaling& scaling) {
    mapRun(src, dst, count, ScaledExp<T>(scaling));
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
