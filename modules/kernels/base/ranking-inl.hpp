// Ranking::of, for vectors.
#if defined(XCORE_BASE_RANKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_BASE_RANKING_INL
#undef XCORE_BASE_RANKING_INL
#else
#define XCORE_BASE_RANKING_INL
#endif

#include "base/ranking.hpp"
#include "base/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class Bits>
using RankTag = hn::ScalableTag<RankOf<Bits>>;

template <bool IsFloat, class Bits>
HWY_INLINE hn::Vec<RankTag<Bits>> ranksOf(const Ranking& ranking, hn::Vec<RankTag<Bits>> bits) {
    using Rank = RankOf<Bits>;
    const RankTag<Bits> d;
    const auto flipped = hn::Xor(bits, hn::Set(d, static_cast<Rank>(ranking.flip)));
    if constexpr (!IsFloat) return flipped;
    const auto magnitude = hn::And(flipped, hn::Set(d, std::numeric_limits<Bits>::max()));
    const auto rank = hn::IfThenElse(hn::Lt(flipped, hn::Zero(d)), hn::Neg(magnitude), magnitude);
    return hn::IfThenElse(hn::Gt(magnitude, hn::Set(d, static_cast<Rank>(ranking.limit))),
                          hn::Set(d, kLowestRank<Bits>), rank);
}

// The lanes past `count` are those of a zero.
template <bool IsFloat, class Bits, class Count>
HWY_INLINE hn::Vec<RankTag<Bits>> loadRanks(const Ranking& ranking, const Bits* from, Count count) {
    return ranksOf<IsFloat, Bits>(ranking, loadWidened(RankTag<Bits>(), from, count));
}

// Fills the last vector up with the lowest rank. Returns the best rank that each lane has had.
template <bool IsFloat, class Bits>
HWY_INLINE hn::Vec<RankTag<Bits>> storeRanks(const Ranking ranking, const Bits* from, int64_t count,
                                             RankOf<Bits>* to) {
    const RankTag<Bits> d;
    const int64_t lanes = lanesOf(d);
    const auto lowest = hn::Set(d, kLowestRank<Bits>);
    auto best = lowest, other = lowest;
    int64_t i = 0;
    for (; i + 2 * lanes <= count; i += 2 * lanes) {
        const auto first = loadRanks<IsFloat>(ranking, from + i, AllLanes{});
        const auto second = loadRanks<IsFloat>(ranking, from + i + lanes, AllLanes{});
        hn::StoreU(first, d, to + i);
        hn::StoreU(second, d, to + i + lanes);
        best = hn::Max(best, first);
        other = hn::Max(other, second);
    }
    for (; i < count; i += lanes) {
        const int64_t rest = std::min(lanes, count - i);
        const auto ranks = hn::IfThenElse(hn::FirstN(d, static_cast<size_t>(rest)),
                                          loadRanks<IsFloat>(ranking, from + i, rest), lowest);
        hn::StoreU(ranks, d, to + i);
        best = hn::Max(best, ranks);
    }
    return hn::Max(best, other);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
