// Searches one row, for any k. Only the elements that reach a rising bar are listed.
#if defined(XCORE_TOPK_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_TOPK_ROWS_INL
#undef XCORE_TOPK_ROWS_INL
#else
#define XCORE_TOPK_ROWS_INL
#endif

#include <algorithm>

#include "base/ranking-inl.hpp"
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
        if (size_ > 16 && size_ > k_) cut();
        std::sort(entries_, entries_ + size_);
    }

private:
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

template <class Bits, bool IsFloat>
void collectBest(const Ranking& ranking, const std::byte* row, Range part, int64_t k,
                 Ranked* entries) {
    using Rank = RankOf<Bits>;
    constexpr int64_t kChunk = topk::tuning::kCachedBytes / sizeof(Rank);
    const RankTag<Bits> d;
    const int64_t lanes = lanesOf(d);
    HWY_ALIGN Rank ranks[kChunk];
    Shortlist<Rank> list(entries, k);
    for (int64_t first = part.begin; first < part.end() && !list.isUnbeatable(); first += kChunk) {
        const int64_t count = std::min(kChunk, part.end() - first);
        const auto best =
            storeRanks<IsFloat>(ranking, reinterpret_cast<const Bits*>(row) + first, count, ranks);
        if (hn::AllTrue(d, hn::Lt(best, hn::Set(d, list.bar())))) continue;
        list.raise(barFromLanes(d, best, k));

        const auto load = [&](int64_t at) HWY_ATTR { return hn::LoadU(d, ranks + at); };
        for (int64_t at = 0; at < count && !list.isUnbeatable(); at += lanes) {
            const auto bar = hn::Set(d, list.bar());
            for (; at + 4 * lanes < count; at += 4 * lanes) {
                const auto top = hn::Max(hn::Max(load(at), load(at + lanes)),
                                         hn::Max(load(at + 2 * lanes), load(at + 3 * lanes)));
                if (!hn::AllTrue(d, hn::Lt(top, bar))) break;
            }
            forEachLane(d, hn::Not(hn::Lt(load(at), bar)), [&](int64_t lane) {
                if (at + lane < count) list.add({ranks[at + lane], first + at + lane});
            });
            list.makeRoom();
        }
        if (first + count < part.end()) list.cut();
    }
    list.finish();
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
