// Finds the one best element of each row, without a branch that depends on the data.
#if defined(XCORE_TOPK_BEST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_TOPK_BEST_INL
#undef XCORE_TOPK_BEST_INL
#else
#define XCORE_TOPK_BEST_INL
#endif

#include "base/ranking-inl.hpp"
#include "topk/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// 32F and 64F compare quicker as they are than as ranks. Towards side S is better, and `worst`
// stands for NaN as well.
template <class Bits, bool IsFloat, Side Preferred>
struct Comparable {
    static constexpr bool kIsReal = IsFloat && sizeof(Bits) >= 4;
    static constexpr Side S = kIsReal ? Preferred : kMax;
    using T = std::conditional_t<kIsReal, std::conditional_t<sizeof(Bits) == 4, float, double>,
                                 RankOf<Bits>>;
    using D = hn::ScalableTag<T>;

    static constexpr T worst() {
        if constexpr (kIsReal) return (S == kMin ? 1 : -1) * std::numeric_limits<T>::infinity();
        return kLowestRank<Bits>;
    }

    static HWY_INLINE hn::Vec<D> load(const Ranking& ranking, const Bits* from) {
        if constexpr (kIsReal) {
            return hn::LoadU(D(), reinterpret_cast<const T*>(from));
        } else {
            return loadRanks<IsFloat>(ranking, from, AllLanes{});
        }
    }

    static HWY_INLINE hn::Vec<RankTag<Bits>> ranks(const Ranking& ranking, hn::Vec<D> values) {
        if constexpr (kIsReal) {
            return ranksOf<true, Bits>(ranking, hn::BitCast(RankTag<Bits>(), values));
        } else {
            return values;
        }
    }
};

// Of a row of at least one vector. Returns -1 if nothing beats C::worst().
template <class C, class Bits>
HWY_INLINE int64_t placeOfBest(const Ranking& ranking, const Bits* row, int64_t length) {
    const typename C::D d;
    const RankTag<Bits> places;
    const int64_t lanes = lanesOf(d), last = length - lanes;
    auto best = hn::Set(d, C::worst()), other = best;
    auto bestAt = hn::Zero(places), otherAt = bestAt;
    const auto offer = [&](int64_t at, auto& held, auto& heldAt) HWY_ATTR {
        const auto values = C::load(ranking, row + at);
        heldAt = hn::IfThenElse(hn::RebindMask(places, beats<C::S>(values, held)),
                                hn::Set(places, static_cast<RankOf<Bits>>(at)), heldAt);
        held = better<C::S>(values, held);
    };
    // The first and last vectors overlap the aligned ones between them.
    offer(0, best, bestAt);
    int64_t at = length < 16 * lanes
                     ? lanes
                     : 1 + lanesToAlignment(hn::Rebind<Bits, RankTag<Bits>>(), row + 1);
    for (; at + lanes < last; at += 2 * lanes) {
        offer(at, other, otherAt);
        offer(at + lanes, best, bestAt);
    }
    offer(std::min(at, last), other, otherAt);
    offer(last, best, bestAt);

    const auto top = bestLane<C::S>(d, better<C::S>(best, other));
    if (top == C::worst()) return -1;
    const auto placesOfTop = [&](auto held, auto heldAt) HWY_ATTR {
        return hn::IfThenElse(hn::RebindMask(places, hn::Eq(held, hn::Set(d, top))),
                              hn::Add(heldAt, hn::Iota(places, 0)), hn::Set(places, INT32_MAX));
    };
    return bestLane<kMin>(places, hn::Min(placesOfTop(best, bestAt), placesOfTop(other, otherAt)));
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
