// What the kernels add to Highway, and the only place that knows its versions and targets.
// Like every -inl file, it is compiled once for each target.
#if defined(XCORE_BASE_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_BASE_SIMD_INL
#undef XCORE_BASE_SIMD_INL
#else
#define XCORE_BASE_SIMD_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

#undef XCORE_SINGLE_LANE
#define XCORE_SINGLE_LANE (HWY_TARGET == HWY_SCALAR)

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Whether a partial load or store is one instruction.
constexpr bool kHasCheapMasks = !HWY_MEM_OPS_MIGHT_FAULT && HWY_TARGET != HWY_EMU128;

#if (HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3) || HWY_ARCH_ARM_V7 || HWY_TARGET >= HWY_EMU128
constexpr int kVectorRegisters = 16;
#else
constexpr int kVectorRegisters = 32;
#endif

// The widest vector whose length is known when compiling. On SVE_256 it has to be the whole one:
// there, Highway 1.0.3 concatenates partial vectors wrongly.
#if HWY_HAVE_SCALABLE && HWY_TARGET != HWY_SVE_256
template <class T>
using FixedTag = hn::CappedTag<T, 16 / sizeof(T)>;
#else
template <class T>
using FixedTag = hn::ScalableTag<T>;
#endif

template <class D>
HWY_INLINE int64_t lanesOf(D d) {
    return static_cast<int64_t>(hn::Lanes(d));
}

// Reads only the first `count` lanes, at most a whole vector, and zeroes the rest.
template <class D>
HWY_INLINE hn::Vec<D> loadFirst(D d, const hn::TFromD<D>* from, int64_t count) {
#if !HWY_MEM_OPS_MIGHT_FAULT
    return hn::MaskedLoad(hn::FirstN(d, static_cast<size_t>(count)), d, from);
#else
    if (count >= lanesOf(d)) return hn::LoadU(d, from);
    if constexpr (hn::MaxLanes(D()) > 1) {
        const hn::Half<D> half;
        const int64_t rest = count - lanesOf(half);
        if (rest <= 0) return hn::Combine(d, hn::Zero(half), loadFirst(half, from, count));
        return hn::Combine(d, loadFirst(half, from + lanesOf(half), rest), hn::LoadU(half, from));
    }
    return hn::Zero(d);
#endif
}

// Writes only the first `count` lanes, at most a whole vector.
template <class D>
HWY_INLINE void storeFirst(hn::Vec<D> values, D d, hn::TFromD<D>* to, int64_t count) {
#if !HWY_MEM_OPS_MIGHT_FAULT
    hn::BlendedStore(values, hn::FirstN(d, static_cast<size_t>(count)), d, to);
#else
    if (count >= lanesOf(d)) return hn::StoreU(values, d, to);
    if constexpr (hn::MaxLanes(D()) > 1) {
        const hn::Half<D> half;
        const int64_t rest = count - lanesOf(half);
        storeFirst(hn::LowerHalf(half, values), half, to, count);
        if (rest > 0) storeFirst(hn::UpperHalf(half, values), half, to + lanesOf(half), rest);
    }
#endif
}

// Loads the vector at `index` of interleaved complex numbers, each multiplied by i.
template <class D>
HWY_INLINE hn::Vec<D> loadTimesI(D d, const hn::TFromD<D>* from, int64_t index) {
#if XCORE_SINGLE_LANE
    return hn::Set(d, index % 2 == 0 ? -from[index + 1] : from[index - 1]);
#else
    const auto swapped = hn::Reverse2(d, hn::LoadU(d, from + index));
    return hn::OddEven(swapped, hn::Neg(swapped));
#endif
}

// Vectors of SVE cannot be array elements, so groups of them live in parameter packs.
template <size_t Index, class First, class... Rest>
HWY_INLINE First pick(First first, Rest... rest) {
    if constexpr (Index == 0) {
        return first;
    } else {
        return pick<Index - 1>(rest...);
    }
}

template <size_t Ignored, class D>
HWY_INLINE hn::Vec<D> zeroFor(D d) {
    return hn::Zero(d);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
