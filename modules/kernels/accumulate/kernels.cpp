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

#include "base/cache.hpp"
#include "base/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {
namespace {

using accumulate::Job;

constexpr int64_t kPrefetchBytes = 2048;
constexpr int64_t kMinAlignedVectors = 8;  // in a run that repays a partial vector at its start
constexpr int64_t kSpreadMaskBytes = 4096;

// Updates the scalars of one run.
template <class Src, class Dst, bool MultipliesArrays, bool IsMasked>
struct Updater {
    // Bytes are averaged in 16 bits.
    using Lane = std::conditional_t<sizeof(Dst) == 1, int16_t, Dst>;
    using D = hn::ScalableTag<Lane>;
    using V = hn::Vec<D>;

    Dst* dst;
    const Src *src, *factor;
    const uint8_t* mask;  // a byte for each scalar
    Lane keep, weight;
    int shift;

    template <class Count>
    HWY_INLINE V updated(V old, int64_t at, Count count) const {
        const D d;
        const V value = loadWidened(d, src + at, count);
        if constexpr (sizeof(Dst) == 1) {
            // Both factors are negated, since -32768 fits a lane and 32768 does not.
            return hn::Add(old, hn::MulFixedPoint15(hn::Sub(old, value), hn::Set(d, weight)));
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
            return hn::MulAdd(value, loadWidened(d, factor + at, count), old);
        } else {
            return hn::MulAdd(value, hn::Set(d, weight), hn::Mul(old, hn::Set(d, keep)));
        }
    }

    template <class Count>
    HWY_INLINE void updateVector(int64_t at, Count count) const {
        const D d;
        const V old = loadWidened(d, dst + at, count);
        V result = updated(old, at, count);
        if constexpr (IsMasked) {
            result = hn::IfThenElse(loadMaskedOut(d, mask + at, count), old, result);
        }
        const hn::Rebind<Dst, D> stored;
        if constexpr (sizeof(Dst) == 1) {
            storeFirst(hn::DemoteTo(stored, result), stored, dst + at, count);
        } else {
            storeFirst(result, stored, dst + at, count);
        }
    }

    HWY_INLINE void updateRun(int64_t scalars) const {
        const int64_t lanes = lanesOf(D());
        int64_t at = 0;
        if (scalars >= kMinAlignedVectors * lanes) {
            at = lanesToAlignment(hn::Rebind<Dst, D>(), dst);
            if (at > 0) updateVector(0, at);
        }
        for (; at + 2 * lanes <= scalars; at += 2 * lanes) {
            hwy::Prefetch(reinterpret_cast<const char*>(dst + at) + kPrefetchBytes);
            hwy::Prefetch(reinterpret_cast<const char*>(dst + at + lanes) + kPrefetchBytes);
            updateVector(at, AllLanes());
            updateVector(at + lanes, AllLanes());
        }
        for (; at < scalars; at += lanes) updateVector(at, std::min(lanes, scalars - at));
    }
};

// Repeats each byte for its element's channels. It may write a vector's worth of elements too many.
HWY_NOINLINE void spreadMask(const uint8_t* mask, int64_t elements, int channels, uint8_t* to) {
    const hn::CappedTag<uint8_t, 64> d;
    if (channels > 4) {
        for (int64_t i = 0; i < elements; ++i) {
            const auto flags = hn::Set(d, mask[i]);
            for (int64_t c = 0; c < channels; c += lanesOf(d))
                hn::StoreU(flags, d, to + i * channels + c);
        }
        return;
    }
    for (int64_t i = 0; i < elements; i += lanesOf(d)) {
        const auto flags = loadFirst(d, mask + i, std::min(lanesOf(d), elements - i));
        if (channels == 2) hn::StoreInterleaved2(flags, flags, d, to + 2 * i);
        if (channels == 3) hn::StoreInterleaved3(flags, flags, flags, d, to + 3 * i);
        if (channels == 4) hn::StoreInterleaved4(flags, flags, flags, flags, d, to + 4 * i);
    }
}

template <class Src, class Dst, bool MultipliesArrays, bool IsMasked>
void update(const Job& job, Range elements) {
    using namespace accumulate;
    using Run = Updater<Src, Dst, MultipliesArrays, IsMasked>;
    const auto keep = static_cast<typename Run::Lane>(job.plan.keep);
    const auto weight =
        static_cast<typename Run::Lane>(sizeof(Dst) == 1 ? -job.plan.weight : job.plan.weight);
    const int channels = job.plan.dstType.channels;

    const bool spreads = IsMasked && channels > 1;
    alignas(kCacheLineBytes) uint8_t spread[IsMasked ? kSpreadMaskBytes + 4 * 64 : 1];
    // A power of two, so that each stretch of an aligned run is aligned.
    const int64_t most = spreads
                             ? kSpreadMaskBytes >> hwy::CeilLog2(static_cast<uint32_t>(channels))
                             : elements.size;

    RunCursor<kOperandCount> cursor(job.layout, elements.begin);
    for (int64_t left = elements.size; left > 0;) {
        const auto run = cursor.take(std::min(left, most));
        if (spreads) spreadMask(run.as<uint8_t>(kMask), run.length, channels, spread);
        Run{run.as<Dst>(kDst),
            run.as<Src>(kSrc),
            run.as<Src>(kFactor),
            spreads ? spread : run.as<uint8_t>(kMask),
            keep,
            weight,
            job.plan.shift}
            .updateRun(run.length * channels);
        left -= run.length;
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
