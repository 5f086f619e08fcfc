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
#include <cstring>
#include <type_traits>

#include "base/disabled_targets.hpp"
#include "base/side.hpp"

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

// The widest whose halves have such a length too.
template <class T>
using HalvableTag = std::conditional_t<HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SVE_256,
                                       hn::CappedTag<T, 16 / sizeof(T)>, hn::ScalableTag<T>>;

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

// As storeFirst, for memory whose neighbours are read soon after. On x86, such a read has to wait
// for a masked store even if it meets only lanes that were left out.
template <class D>
HWY_INLINE void storeOnlyFirst(hn::Vec<D> values, D d, hn::TFromD<D>* to, int64_t count) {
#if (HWY_ARCH_X86 || HWY_MEM_OPS_MIGHT_FAULT) && !XCORE_SINGLE_LANE
    if (count >= lanesOf(d)) return hn::StoreU(values, d, to);
    if constexpr (hn::MaxLanes(D()) > 1) {
        const hn::Half<D> half;
        if (count >= lanesOf(half)) {
            hn::StoreU(hn::LowerHalf(half, values), half, to);
            if (count == lanesOf(half)) return;
        }
        const int64_t done = count > lanesOf(half) ? lanesOf(half) : 0;
        storeOnlyFirst(done > 0 ? hn::UpperHalf(half, values) : hn::LowerHalf(half, values), half,
                       to + done, count - done);
    }
#else
    hn::BlendedStore(values, hn::FirstN(d, static_cast<size_t>(count)), d, to);
#endif
}

// Writes only the first `count` lanes, at most a whole vector.
template <class D>
HWY_INLINE void storeFirst(hn::Vec<D> values, D d, hn::TFromD<D>* to, int64_t count) {
#if !HWY_MEM_OPS_MIGHT_FAULT
    hn::BlendedStore(values, hn::FirstN(d, static_cast<size_t>(count)), d, to);
#else
    storeOnlyFirst(values, d, to, count);
#endif
}

// Stands for a count of lanes where the vector is known to be whole, so that a loop's body and its
// tail can be one template.
struct AllLanes {};

template <class D>
HWY_INLINE hn::Vec<D> loadFirst(D d, const hn::TFromD<D>* from, AllLanes /*count*/) {
    return hn::LoadU(d, from);
}

template <class D>
HWY_INLINE void storeFirst(hn::Vec<D> values, D d, hn::TFromD<D>* to, AllLanes /*count*/) {
    hn::StoreU(values, d, to);
}

// For a vector from memory that has that many uses. With two or three, GCC would load it for each.
template <int Uses, class V>
HWY_INLINE V loadedOnce(V values) {
#if HWY_ARCH_X86 && HWY_COMPILER_GCC_ACTUAL && HWY_TARGET <= HWY_AVX2
    if constexpr (Uses == 2 || Uses == 3) asm("" : "+v"(values.raw));
#endif
    return values;
}

// Loads narrower numbers, each into one lane.
template <class D, class From, class Count>
HWY_INLINE hn::Vec<D> loadWidened(D d, const From* from, Count count) {
    using To = hn::TFromD<D>;
    if constexpr (std::is_same_v<To, From>) {
        return loadFirst(d, from, count);
    } else if constexpr (std::is_same_v<To, float>) {
        return hn::ConvertTo(d, loadWidened(hn::Rebind<int32_t, D>(), from, count));
    } else if constexpr (sizeof(To) == 8 && sizeof(From) < 4) {
        using Between = std::conditional_t<std::is_unsigned_v<To>, uint32_t, int32_t>;
        return hn::PromoteTo(d, loadWidened(hn::Rebind<Between, D>(), from, count));
    } else {
        return hn::PromoteTo(d, loadFirst(hn::Rebind<From, D>(), from, count));
    }
}

// The lanes whose byte is zero, and those past `count`.
template <class D, class Count>
HWY_INLINE hn::Mask<D> loadMaskedOut(D d, const uint8_t* mask, Count count) {
    const hn::RebindToUnsigned<D> bits;
    return hn::RebindMask(d, hn::Eq(loadWidened(bits, mask, count), hn::Zero(bits)));
}

// The other lanes.
template <class D, class Count>
HWY_INLINE hn::Mask<D> loadSelected(D d, const uint8_t* mask, Count count) {
    const hn::RebindToUnsigned<D> bits;
    return hn::RebindMask(d, hn::Ne(loadWidened(bits, mask, count), hn::Zero(bits)));
}

template <class D>
HWY_INLINE hn::TFromD<D> sumOfLanes([[maybe_unused]] D d, hn::Vec<D> values) {
    return hn::GetLane(hn::SumOfLanes(d, values));
}

// The same bits as Mul, which on Zen is slow for subnormals.
template <class V>
HWY_INLINE V times(V first, V second) {
    if constexpr (!HWY_ARCH_X86 || !HWY_NATIVE_FMA) return hn::Mul(first, second);
    return hn::MulAdd(first, second, hn::SignBit(hn::DFromV<V>()));
}

// Whether the next function exists: values * 2^exponents in one instruction, for whole vectors.
constexpr bool kHasScaling = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

template <class V>
HWY_INLINE V scaledByPowerOfTwo(V values, V exponents) {
    if constexpr (sizeof(hn::TFromV<V>) == 4) {
        return V{_mm512_maskz_scalef_ps(0xFFFF, values.raw, exponents.raw)};
    } else {
        return V{_mm512_maskz_scalef_pd(0xFF, values.raw, exponents.raw)};
    }
}

// Bit i is lane i, of at most 64.
template <class D>
HWY_INLINE uint64_t bitsOfMask(D d, hn::Mask<D> mask) {
    static_assert(hn::MaxLanes(D()) <= 64);
    uint8_t bytes[8] = {};
    hn::StoreMaskBits(d, mask, bytes);
    uint64_t bits;
    std::memcpy(&bits, bytes, sizeof(bits));
    return bits;
}

// Calls visit(lane) for those of the mask, in order.
template <class D, class Visit>
HWY_INLINE void forEachLane(D d, hn::Mask<D> mask, const Visit& visit) {
    for (uint64_t bits = bitsOfMask(d, mask); bits != 0; bits &= bits - 1)
        visit(static_cast<int64_t>(hwy::Num0BitsBelowLS1Bit_Nonzero64(bits)));
}

// How many elements lie before the next multiple of the vector's size.
template <class D>
HWY_INLINE int64_t lanesToAlignment(D d, const hn::TFromD<D>* from) {
    const uintptr_t element = reinterpret_cast<uintptr_t>(from) / sizeof(*from);
    return static_cast<int64_t>((0 - element) & (hn::Lanes(d) - 1));
}

// Whether `value` lies further to that side than `best`.
template <Side S, class V>
HWY_INLINE auto beats(V value, V best) {
    return S == kMin ? hn::Lt(value, best) : hn::Lt(best, value);
}

// The one further to that side, and `best` where `value` is NaN.
template <Side S, class V>
HWY_INLINE V better(V value, V best) {
    // Only x86 defines Min and Max that way.
    if constexpr (std::is_integral_v<hn::TFromV<V>> || (HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3)) {
        return S == kMin ? hn::Min(value, best) : hn::Max(value, best);
    } else {
        return hn::IfThenElse(beats<S>(value, best), value, best);
    }
}

// Of lanes that hold no NaN.
template <Side S, class D>
HWY_INLINE hn::TFromD<D> bestLane([[maybe_unused]] D d, hn::Vec<D> values) {
    using T = hn::TFromD<D>;
    if constexpr (XCORE_SINGLE_LANE) {
        return hn::GetLane(values);
    } else if constexpr (sizeof(T) == 1) {
        // Highway 1.0.3 cannot reduce bytes, but the high byte of a pair decides its order.
        const hn::RepartitionToWide<D> wide;
        const auto pairs = hn::BitCast(wide, values);
        return static_cast<T>(bestLane<S>(wide, better<S>(pairs, hn::ShiftLeft<8>(pairs))) >> 8);
    } else {
        return hn::GetLane(S == kMin ? hn::MinOfLanes(d, values) : hn::MaxOfLanes(d, values));
    }
}

// Multiplies by i the vector at `index` of a row of interleaved complex numbers. Where vectors have
// one lane, `paired` is the number's other part.
template <class D, class V = hn::Vec<D>>
HWY_INLINE V timesI([[maybe_unused]] D d, [[maybe_unused]] V numbers, [[maybe_unused]] V paired,
                    [[maybe_unused]] int64_t index) {
#if XCORE_SINGLE_LANE
    return index % 2 == 0 ? hn::Neg(paired) : paired;
#else
    const auto swapped = hn::Reverse2(d, numbers);
    return hn::OddEven(swapped, hn::Neg(swapped));
#endif
}

#if !XCORE_SINGLE_LANE && !HWY_HAVE_SCALABLE
template <class D, class V = hn::Vec<D>>
HWY_INLINE V addInterleaved(D d, V first, V second) {
    return hn::Add(hn::InterleaveLower(d, first, second), hn::InterleaveUpper(d, first, second));
}

// Blocks have 16 bytes.
template <class D>
HWY_INLINE void storeSumOfBlocks(D d, hn::Vec<D> values, hn::TFromD<D>* to) {
    if constexpr (hn::MaxLanes(D()) * sizeof(*to) > 16) {
        const hn::Half<D> half;
        storeSumOfBlocks(half, hn::Add(hn::LowerHalf(half, values), hn::UpperHalf(half, values)),
                         to);
    } else {
        hn::StoreU(values, d, to);
    }
}
#endif

// Stores the sums of four vectors' lanes. Each is taken in the same order.
template <class D, class V = hn::Vec<D>>
HWY_INLINE void storeSumsOfLanes(D d, V v0, V v1, V v2, V v3, hn::TFromD<D>* to) {
#if XCORE_SINGLE_LANE || HWY_HAVE_SCALABLE
    to[0] = sumOfLanes(d, v0);
    to[1] = sumOfLanes(d, v1);
    to[2] = sumOfLanes(d, v2);
    to[3] = sumOfLanes(d, v3);
#else
    const auto low = addInterleaved(d, v0, v1), high = addInterleaved(d, v2, v3);
    if constexpr (sizeof(*to) == 8) {
        storeSumOfBlocks(d, low, to);
        storeSumOfBlocks(d, high, to + 2);
    } else {
        const hn::Repartition<uint64_t, D> pairs;
        const auto first = hn::BitCast(pairs, low), second = hn::BitCast(pairs, high);
        storeSumOfBlocks(d,
                         hn::Add(hn::BitCast(d, hn::InterleaveLower(pairs, first, second)),
                                 hn::BitCast(d, hn::InterleaveUpper(pairs, first, second))),
                         to);
    }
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

template <size_t Index, class First, class... Rest>
HWY_INLINE First& pickOwn(First& first, Rest&... rest) {
    if constexpr (Index == 0) {
        return first;
    } else {
        return pickOwn<Index - 1>(rest...);
    }
}

template <size_t Ignored, class D>
HWY_INLINE hn::Vec<D> zeroFor(D d) {
    return hn::Zero(d);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
