// Searches one row, for any k. Only the elements that reach a rising bar are listed.
#if defined(XCORE_TOPK_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_TOPK_ROWS_INL
#undef XCORE_TOPK_ROWS_INL
#else
#define XCORE_TOPK_ROWS_INL
#endif

#include <algorithm>

#include "topk/best-inl.hpp"
#include "topk/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class Rank>
class Shortlist {
public:
    Shortlist(Ranked* entries, int64_t k) : entries_(entries), k_(k) {}

    Rank bar() const { return bar_; }
    void raise(Rank bar) { bar_ = std::max(bar_, bar); }
    bool isUnbeatable() const { return isUnbeatable_; }

    // In the order of their places, and at most a vector between two calls of makeRoom().
    void add(Ranked entry) { entries_[size_++] = entry; }

    void makeRoom() {
        if (size_ >= 2 * k_ + 16) cut();
    }

    // Whatever comes later has to beat the k-th.
    HWY_NOINLINE void cut() {
        if (size_ < k_) return;
        std::nth_element(entries_, entries_ + k_ - 1, entries_ + size_);
        size_ = k_;
        const auto last = static_cast<Rank>(entries_[k_ - 1].rank);
        isUnbeatable_ = last == std::numeric_limits<Rank>::max();
        if (!isUnbeatable_) raise(last + 1);
    }

    void finish() {
        if (std::is_sorted(entries_, entries_ + size_)) return;  // as for falling or equal data
        if (size_ > kMostCounted && size_ > k_) cut();
        if (size_ > kMostCounted || size_ < 4) return sortBestFirst(entries_, entries_ + size_);
        sortByCounting();
    }

private:
    using D = hn::CappedTag<Rank, 16>;
    static constexpr int64_t kMostCounted = topk::tuning::kCountedVectors * hn::MaxLanes(D());

    // Each entry's slot is the number of those that beat it. No branch depends on the data.
    HWY_NOINLINE void sortByCounting() {
        const D d;
        const int64_t size = size_;
        Rank ranks[kMostCounted], places[kMostCounted], slots[kMostCounted];
        for (int64_t i = 0; i < roundUp(size, hn::MaxLanes(d)); ++i) {
            ranks[i] = static_cast<Rank>(entries_[std::min(i, size - 1)].rank);
            places[i] = static_cast<Rank>(entries_[std::min(i, size - 1)].place);
        }
        for (int64_t first = 0; first < size; first += lanesOf(d)) {
            const auto rank = hn::LoadU(d, ranks + first), place = hn::LoadU(d, places + first);
            auto slot = hn::Zero(d);
            for (int64_t other = 0; other < size; ++other) {
                const auto otherRank = hn::Set(d, ranks[other]);
                const auto wins = hn::Or(
                    hn::Gt(otherRank, rank),
                    hn::And(hn::Eq(otherRank, rank), hn::Gt(place, hn::Set(d, places[other]))));
                slot = hn::Sub(slot, hn::VecFromMask(d, wins));
            }
            hn::StoreU(slot, d, slots + first);
        }
        for (int64_t i = 0; i < size; ++i) entries_[slots[i]] = {ranks[i], places[i]};
    }

    Ranked* entries_;
    int64_t k_, size_ = 0;
    Rank bar_ = std::numeric_limits<Rank>::min();
    bool isUnbeatable_ = false;
};

// The k-th best of the lanes' different values, which at least k elements reach.
template <class D>
HWY_INLINE hn::TFromD<D> barFromLanes(D d, hn::Vec<D> best, int64_t k) {
    constexpr auto kLowest = std::numeric_limits<hn::TFromD<D>>::min();
    if (k > lanesOf(d)) return kLowest;
    for (; k > 1; --k)
        best = hn::IfThenElse(hn::Eq(best, hn::Set(d, bestLane<kMax>(d, best))),
                              hn::Set(d, kLowest), best);
    return bestLane<kMax>(d, best);
}

// One that at least k of those elements reach, and unless they tie, few more.
template <bool IsFloat, class Bits>
HWY_NOINLINE RankOf<Bits> barByBisection(const Ranking& ranking, const Bits* from, int64_t count,
                                         int64_t k) {
    using Rank = RankOf<Bits>;
    const RankTag<Bits> d;
    HWY_ALIGN Rank ranks[topk::tuning::kCachedBytes / sizeof(Rank)];
    Rank high = bestLane<kMax>(d, storeRanks<IsFloat>(ranking, from, count, ranks));
    // Any k elements set a bar. That of the last ones is also the right one for a rising row.
    Rank low = *std::min_element(ranks + count - k, ranks + count);
    for (Rank tried = low + (low < high); low < high;
         tried = high - static_cast<Rank>((static_cast<uint64_t>(high) - low) / 2)) {
        auto failing = hn::Zero(d);
        int64_t at = 0;
        for (; at < count; at += lanesOf(d))
            failing = hn::Add(
                failing, hn::VecFromMask(d, hn::Lt(hn::Load(d, ranks + at), hn::Set(d, tried))));
        const int64_t passing = at + sumOfLanes(d, failing);
        if (passing >= k && passing <= k + k / 8) return tried;
        low = passing >= k ? tried : low;
        high = passing >= k ? high : tried - 1;
    }
    return low;
}

template <class C, class Bits>
HWY_INLINE hn::Vec<RankTag<Bits>> bestOfGroup(const Ranking& ranking, const Bits* from) {
    const typename C::D d;
    auto best = hn::Set(d, C::worst()), other = best;
    HWY_UNROLL(4)
    for (int i = 0; i < topk::tuning::kGroupVectors; i += 2, from += 2 * lanesOf(d)) {
        best = better<C::S>(C::load(ranking, from), best);
        other = better<C::S>(C::load(ranking, from + lanesOf(d)), other);
    }
    return C::ranks(ranking, better<C::S>(best, other));
}

// Leaves each group's best ranks, and returns the best of them all. The last group moves back to
// fit.
template <class C, class Bits>
HWY_INLINE hn::Vec<RankTag<Bits>> summarizeGroups(const Ranking& ranking, const Bits* from,
                                                  int64_t count, RankOf<Bits>* summaries) {
    const RankTag<Bits> d;
    const int64_t length = topk::tuning::kGroupVectors * lanesOf(d);
    auto best = hn::Set(d, kLowestRank<Bits>);
    for (int64_t at = 0; at < count; at += length, summaries += lanesOf(d)) {
        const auto own = bestOfGroup<C>(ranking, from + std::min(at, count - length));
        hn::Store(own, d, summaries);
        best = hn::Max(best, own);
    }
    return best;
}

template <bool IsFloat, class Bits>
HWY_INLINE void listPassing(const Ranking& ranking, const Bits* row, Range part,
                            Shortlist<RankOf<Bits>>& list) {
    const RankTag<Bits> d;
    const auto listVector = [&](int64_t at, auto count) HWY_ATTR {
        const auto fails =
            hn::Lt(loadRanks<IsFloat>(ranking, row + at, count), hn::Set(d, list.bar()));
        if (hn::AllTrue(d, fails)) return;
        forEachLane(d, hn::Not(fails), [&](int64_t lane) {
            if (at + lane < part.end())
                list.add({ranking.of<Bits, IsFloat>(row + at + lane), at + lane});
        });
        list.makeRoom();
    };
    int64_t at = part.begin;
    for (; at + lanesOf(d) <= part.end(); at += lanesOf(d)) listVector(at, AllLanes{});
    if (at < part.end()) listVector(at, part.end() - at);
}

template <class Bits, bool IsFloat, Side S>
HWY_NOINLINE void collectBest(const Ranking& given, const std::byte* bytes, Range part, int64_t k,
                              Ranked* entries) {
    using Rank = RankOf<Bits>;
    const Ranking ranking = given;
    const RankTag<Bits> d;
    const auto* row = reinterpret_cast<const Bits*>(bytes);
    const int64_t lanes = lanesOf(d), group = topk::tuning::kGroupVectors * lanes;
    constexpr int64_t kChunk = topk::tuning::kCachedBytes / sizeof(Rank);
    HWY_ALIGN Rank summaries[kChunk / topk::tuning::kGroupVectors];
    Shortlist<Rank> list(entries, k);

    // A summary may have zero for a subnormal, if the processor flushes those.
    const auto fallsShort = [&](auto summary) HWY_ATTR {
        using C = Comparable<Bits, IsFloat, S>;
        constexpr Rank kLeastNormal =
            C::kIsReal ? Rank{1} << (std::numeric_limits<typename C::T>::digits - 1) : 0;
        const Rank bar = list.bar() > 0 && list.bar() < kLeastNormal ? 0 : list.bar();
        return hn::AllTrue(d, hn::Lt(summary, hn::Set(d, bar)));
    };

    // Where the lanes' best give no bar, the row's end sets one.
    const int64_t sampled = std::min(part.size, kChunk);
    if ((k > lanes || part.size < group) && sampled > std::max(k + k / 4, 2 * lanes))
        list.raise(barByBisection<IsFloat>(ranking, row + part.end() - sampled, sampled, k));

    int64_t first = part.begin;
    for (; part.end() - first >= group && !list.isUnbeatable(); first += kChunk) {
        const int64_t count = std::min(kChunk, part.end() - first);
        const auto best =
            summarizeGroups<Comparable<Bits, IsFloat, S>>(ranking, row + first, count, summaries);
        if (fallsShort(best)) continue;
        // A group that moved back can show one element in two lanes, but only as one value.
        const Rank bar = barFromLanes(d, best, k);
        // The worst number may stand for NaN, and zero for a subnormal that the processor flushed.
        if (bar > ranking.worst() && bar != 0) list.raise(bar);
        const Rank* summary = summaries;
        for (int64_t at = 0; at < count && !list.isUnbeatable(); at += group, summary += lanes) {
            if (!fallsShort(hn::Load(d, summary)))
                listPassing<IsFloat>(ranking, row, {first + at, std::min(group, count - at)}, list);
        }
        // A long list is cut only as it fills, which keeps the time linear.
        if (first + count < part.end() && k <= lanes) list.cut();
    }
    if (first < part.end() && !list.isUnbeatable())
        listPassing<IsFloat>(ranking, row, {first, part.end() - first}, list);
    list.finish();
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
