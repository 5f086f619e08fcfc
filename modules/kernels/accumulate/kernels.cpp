// One kernel, compiled for every target and pair of types.
#include "accumulate/kernels.hpp"

#include <cstring>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "accumulate/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <hwy/cache_control.h>

#include "accumulate/gaps.hpp"
#include "base/cache.hpp"
#include "base/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {
namespace {

using accumulate::Job;

constexpr int64_t kPrefetchBytes = 2048;
constexpr int64_t kMinPrefetchedBytes = 512 << 10;  // of dst; less is likely to be in the cache
constexpr int64_t kMinAlignedVectors = 8;           // in a run that repays one more for its start

template <class Dst>
using Weight = std::conditional_t<std::is_integral_v<Dst>, int32_t, Dst>;

// old + ((value - old) * weight + 16384 >> 15), for bytes.
template <class D>
HWY_INLINE hn::Vec<D> averaged(D d, hn::Vec<D> old, hn::Vec<D> value, int32_t weight) {
    // Both factors are negated, since -32768 fits 16 bits and 32768 does not.
#if XCORE_SINGLE_LANE
    const hn::Rebind<int16_t, D> wide;
    const auto fall = hn::Sub(hn::PromoteTo(wide, old), hn::PromoteTo(wide, value));
    const auto step = hn::MulFixedPoint15(fall, hn::Set(wide, static_cast<int16_t>(-weight)));
    return hn::DemoteTo(d, hn::Add(hn::PromoteTo(wide, old), step));
#else
    // Even and odd bytes are widened where they lie, which needs no shuffle.
    const hn::Repartition<uint16_t, D> pairs;
    const hn::Repartition<int16_t, D> wide;
    const auto factor = hn::Set(wide, static_cast<int16_t>(-weight));
    const auto lowByte = hn::Set(pairs, 0xFF);
    const auto olds = hn::BitCast(pairs, old), values = hn::BitCast(pairs, value);
    const auto evenFall = hn::Sub(hn::And(olds, lowByte), hn::And(values, lowByte));
    const auto oddFall = hn::Sub(hn::ShiftRight<8>(olds), hn::ShiftRight<8>(values));
    const auto evenStep = hn::MulFixedPoint15(hn::BitCast(wide, evenFall), factor);
    const auto oddStep = hn::MulFixedPoint15(hn::BitCast(wide, oddFall), factor);
    // Each byte stays in range, so no carry crosses into its neighbour.
    return hn::BitCast(
        d, hn::Add(hn::Add(hn::BitCast(wide, old), evenStep), hn::ShiftLeft<8>(oddStep)));
#endif
}

// Updates the scalars of one run.
template <class Src, class Dst, bool MultipliesArrays, bool IsMasked>
struct Updater {
    using D = hn::ScalableTag<Dst>;
    using V = hn::Vec<D>;

    Dst* dst;
    const Src *src, *factor;
    const uint8_t* mask;  // a byte for each scalar
    Weight<Dst> keep, weight;
    int shift;
    bool isSquare;

    template <class Count>
    HWY_INLINE V updated(V old, int64_t at, Count count) const {
        const D d;
        const V value = loadWidened(d, src + at, count);
        if constexpr (sizeof(Dst) == 1) {
            return averaged(d, old, value, weight);
        } else if constexpr (sizeof(Dst) == 2 && MultipliesArrays) {
            // The product may not fit a signed lane, so the accumulator is moved up to suit it.
            const hn::RebindToUnsigned<D> bits;
            const auto bias = hn::Set(bits, 0x8000);
            const auto product =
                hn::Mul(hn::BitCast(bits, value), loadWidened(bits, factor + at, count));
            const auto sum = hn::SaturatedAdd(hn::Xor(hn::BitCast(bits, old), bias),
                                              hn::ShiftRightSame(product, shift));
            return hn::BitCast(d, hn::Xor(sum, bias));
        } else if constexpr (sizeof(Dst) == 2) {
            return hn::SaturatedAdd(old, value);
        } else if constexpr (MultipliesArrays) {
            return hn::MulAdd(value, isSquare ? value : loadWidened(d, factor + at, count), old);
        } else {
            // The average of a black pixel decays to a subnormal, so neither product is a Mul.
            return hn::MulAdd(old, hn::Set(d, keep), times(value, hn::Set(d, weight)));
        }
    }

    template <class Count>
    HWY_INLINE V resultAt(int64_t at, Count count) const {
        const V old = loadFirst(D(), dst + at, count);
        const V result = updated(old, at, count);
        if constexpr (IsMasked)
            return hn::IfThenElse(loadMaskedOut(D(), mask + at, count), old, result);
        return result;
    }

    static constexpr bool kMasksStores = IsMasked && kHasCheapMasks;

    HWY_INLINE V vectorAt(int64_t at) const {
        if constexpr (kMasksStores) return updated(hn::LoadU(D(), dst + at), at, AllLanes());
        return resultAt(at, AllLanes());
    }

    HWY_INLINE void storeVector(V result, int64_t at) const {
        if constexpr (kMasksStores) {
            hn::BlendedStore(result, loadSelected(D(), mask + at, AllLanes()), D(), dst + at);
        } else {
            hn::StoreU(result, D(), dst + at);
        }
    }

    HWY_INLINE void updateShortRun(int64_t scalars) const {
        storeOnlyFirst(resultAt(0, scalars), D(), dst, scalars);
    }

    HWY_INLINE void advance(int64_t scalars) {
        dst += scalars;
        src += scalars;
        if constexpr (MultipliesArrays) factor += scalars;
        if constexpr (IsMasked) mask += scalars;
    }

    // With fewer vectors to a step, fetching the loop's code can be what limits it.
    HWY_INLINE void updateFour(bool prefetches) const {
        const int64_t lanes = lanesOf(D());
        for (int64_t at = 0; prefetches && at < 4 * lanes; at += kCacheLineBytes / sizeof(Dst)) {
            if constexpr (sizeof(Src) >= 4)
                hwy::Prefetch(reinterpret_cast<const char*>(src + at) + kPrefetchBytes / 2);
            hwy::Prefetch(reinterpret_cast<const char*>(dst + at) + kPrefetchBytes);
        }
        for (int64_t at = 0; at < 4 * lanes; at += 2 * lanes) {
            const V first = vectorAt(at), second = vectorAt(at + lanes);
            storeVector(first, at);
            storeVector(second, at + lanes);
        }
    }

    // The vectors between the first and the last are aligned. Those two overlap them, so they are
    // computed before anything is written.
    HWY_INLINE void updateRun(int64_t scalars, bool prefetches) const {
        const D d;
        const int64_t lanes = lanesOf(d), last = scalars - lanes;
        const V head = resultAt(0, AllLanes()), tail = resultAt(last, AllLanes());
        Updater rest = *this;
        rest.advance(scalars < kMinAlignedVectors * lanes ? lanes
                                                          : 1 + lanesToAlignment(d, dst + 1));
        const Dst* const end = dst + last;
        for (; end - rest.dst > 3 * lanes; rest.advance(4 * lanes)) rest.updateFour(prefetches);
        for (; rest.dst < end; rest.advance(lanes)) rest.storeVector(rest.vectorAt(0), 0);
        hn::StoreU(head, d, dst);
        hn::StoreU(tail, d, dst + last);
    }
};

// Repeats each byte of a mask for its element's channels.
class MaskSpreader {
public:
    explicit MaskSpreader(int channels) : channels_(channels) {
        if (channels == 1) return;
        for (int scalar = 0, element = 0, c = 0; scalar < channels + kStep; ++scalar) {
            owners_[scalar] = static_cast<uint8_t>(element);
            if (++c == channels) {
                c = 0;
                ++element;
            }
        }
    }

    // A power of two, so that each stretch of an aligned run is aligned.
    int64_t mostElements() const {
        return kBytes >> hwy::CeilLog2(static_cast<uint32_t>(channels_));
    }

    HWY_NOINLINE const uint8_t* spread(const uint8_t* mask, int64_t elements) {
        const hn::CappedTag<uint8_t, kStep> d;
        const int64_t lanes = lanesOf(d), channels = channels_;
        // The pattern repeats after `channels` vectors, which hold `lanes` elements.
        for (int64_t scalar = 0; scalar < channels * std::min(lanes, elements); scalar += lanes) {
            const auto owners = hn::LoadU(d, owners_ + scalar % channels);
            uint8_t* to = spread_ + scalar;
            int64_t at = scalar / channels;
            HWY_UNROLL(4)
            for (; at + kBlock <= elements; at += lanes, to += channels * lanes) {
                hn::Store(hn::TableLookupBytes(hn::LoadDup128(d, mask + at), owners), d, to);
            }
            for (; at < elements; at += lanes, to += channels * lanes) {
                hn::Store(hn::TableLookupBytes(loadLast(d, mask + at, elements - at), owners), d,
                          to);
            }
        }
        // The hardware does not foresee reads that come in such bursts.
        for (int64_t at = 0; at < elements; at += kCacheLineBytes)
            hwy::Prefetch(mask + elements + at);
        return spread_;
    }

private:
    static constexpr int kBytes = 4096;
    // With two channels or more, the scalars of a step belong to one block of the mask.
    static constexpr int kStep = 32, kBlock = 16;

    template <class D>
    static hn::Vec<D> loadLast(D d, const uint8_t* mask, int64_t elements) {
        uint8_t block[kBlock] = {};
        const hn::CappedTag<uint8_t, kBlock> narrow;
        hn::StoreU(loadFirst(narrow, mask, std::min(elements, lanesOf(narrow))), narrow, block);
        return hn::LoadDup128(d, block);
    }

    alignas(kCacheLineBytes) uint8_t spread_[kBytes];
    uint8_t owners_[ElementType::kMaxChannels + kStep];  // of each scalar, counted from an element
    int channels_;
};

template <class Src, class Dst, bool MultipliesArrays, bool IsMasked>
void update(const Job& job, Range elements) {
    using namespace accumulate;
    using Run = Updater<Src, Dst, MultipliesArrays, IsMasked>;
    const auto keep = static_cast<Weight<Dst>>(job.plan.keep);
    const auto weight = static_cast<Weight<Dst>>(job.plan.weight);
    const int channels = job.plan.dstType.channels, shift = job.plan.shift;
    const bool spreads = IsMasked && channels > 1;
    MaskSpreader spreader(spreads ? channels : 1);
    const int64_t most = spreads ? spreader.mostElements() : elements.size;
    const Gaps gaps(spreads ? job.layout.elementBytes[kDst] : 1);

    // Where the hardware's own prefetching measured faster: between the bursts of a spread mask,
    // and on one thread, whose data is either small or cold.
    const bool isShared = elements.size < job.layout.elements();
    const bool prefetches = !spreads && isShared &&
                            elements.size * job.layout.elementBytes[kDst] >= kMinPrefetchedBytes;

    RunCursor<kOperandCount> cursor(job.layout, elements.begin);
    for (int64_t left = elements.size; left > 0;) {
        auto block = cursor.take(std::min(left, most));
        left -= block.elements();
        for (int64_t row = 0; row < block.rows; ++row, block.nextRow()) {
            Range part{0, block.length};
            const bool skips = spreads && gaps.prevailIn(block.as<uint8_t>(kMask), block.length);
            do {
                const uint8_t* mask = block.as<uint8_t>(kMask);
                if (skips) part = gaps.nextSelected(mask, part.begin, block.length);
                if (part.size == 0) break;
                if (spreads) mask = spreader.spread(mask + part.begin, part.size);
                const int64_t first = skips ? part.begin * channels : 0,
                              scalars = part.size * channels;
                const Run run{block.as<Dst>(kDst) + first,
                              block.as<Src>(kSrc) + first,
                              MultipliesArrays ? block.as<Src>(kFactor) + first : nullptr,
                              mask,
                              keep,
                              weight,
                              shift,
                              job.plan.operation == Operation::Square};
                scalars < lanesOf(typename Run::D()) ? run.updateShortRun(scalars)
                                                     : run.updateRun(scalars, prefetches);
                part.begin += part.size;
            } while (skips && part.begin < block.length);
        }
    }
}

template <class Src, class Dst>
auto updateFor(const accumulate::Plan& plan, bool isMasked) {
    if constexpr (sizeof(Dst) > 1) {
        if (plan.multipliesArrays()) {
            return isMasked ? update<Src, Dst, true, true> : update<Src, Dst, true, false>;
        }
    }
    return isMasked ? update<Src, Dst, false, true> : update<Src, Dst, false, false>;
}

template <class Dst>
auto floatUpdateFor(Depth src, const accumulate::Plan& plan, bool isMasked) {
    if (src == Depth::U8) return updateFor<uint8_t, Dst>(plan, isMasked);
    if (src == Depth::U16) return updateFor<uint16_t, Dst>(plan, isMasked);
    if (src == Depth::F32) return updateFor<float, Dst>(plan, isMasked);
    return updateFor<Dst, Dst>(plan, isMasked);
}

}  // namespace

accumulate::Kernel accumulateKernel(Depth src, const accumulate::Plan& plan, bool isMasked) {
    const Depth dst = plan.dstType.depth;
    return {dst == Depth::U8    ? updateFor<uint8_t, uint8_t>(plan, isMasked)
            : dst == Depth::S16 ? updateFor<uint8_t, int16_t>(plan, isMasked)
            : dst == Depth::F32 ? floatUpdateFor<float>(src, plan, isMasked)
                                : floatUpdateFor<double>(src, plan, isMasked),
            hwy::TargetName(HWY_TARGET)};
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(accumulateKernel);

accumulate::Kernel accumulate::kernelFor(Depth src, const Plan& plan, bool isMasked) {
    return HWY_DYNAMIC_DISPATCH(accumulateKernel)(src, plan, isMasked);
}

}  // namespace xcore_kernels
#endif
