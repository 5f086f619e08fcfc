// Searches with a lane for each slice, whose best k so far wait in memory, in order.
#if defined(XCORE_TOPK_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_TOPK_LANES_INL
#undef XCORE_TOPK_LANES_INL
#else
#define XCORE_TOPK_LANES_INL
#endif

#include <algorithm>
#include <utility>

#include "base/ranking-inl.hpp"
#include "base/scratch.hpp"
#include "base/transpose-inl.hpp"
#include "topk/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// k rows of each, `pitch` apart.
template <class Rank>
struct Leaders {
    Leaders(int64_t k, int64_t width, Rank* memory)
        : k(k), pitch(pitchFor(width)), ranks(memory), places(memory + k * pitch) {}

    static int64_t pitchFor(int64_t width) {
        return roundUp(width, lanesOf(hn::ScalableTag<Rank>()));
    }

    int64_t k, pitch;
    Rank *ranks, *places;
};

// The better one stays, and the other goes on to the next slot. The newcomer wins a tie.
template <class V>
HWY_INLINE void contend(V& rank, V& place, V& heldRank, V& heldPlace) {
    const auto passes = hn::Lt(rank, heldRank);
    const V loser = hn::Min(rank, heldRank), loserPlace = hn::IfThenElse(passes, place, heldPlace);
    heldPlace = hn::IfThenElse(passes, heldPlace, place);
    heldRank = hn::Max(rank, heldRank);
    rank = loser;
    place = loserPlace;
}

// The pack is the newcomers' ranks, and then their places.
template <class Rank, size_t... I, class... V>
HWY_INLINE void admit(const Leaders<Rank>& leaders, int64_t column,
                      std::index_sequence<I...> /*rows*/, V... newcomer) {
    const hn::ScalableTag<Rank> d;
    const auto takeSlot = [&](int64_t at) HWY_ATTR {
        auto rank = hn::Load(d, leaders.ranks + at), place = hn::Load(d, leaders.places + at);
        (contend(pickOwn<I>(newcomer...), pickOwn<sizeof...(I) + I>(newcomer...), rank, place),
         ...);
        hn::Store(rank, d, leaders.ranks + at);
        hn::Store(place, d, leaders.places + at);
    };
    const int64_t last = column + (leaders.k - 1) * leaders.pitch;
    for (int64_t at = column; at < last; at += leaders.pitch) takeSlot(at);
    takeSlot(last);  // apart, as its losers need not be computed
}

// Rows `last`, `last - 1` and so on.
template <bool IsFloat, class Bits, size_t... I>
HWY_INLINE void admitRows(const Ranking& ranking, LaneRows<Bits> rows, int64_t last, int64_t width,
                          const Leaders<RankOf<Bits>>& leaders, std::index_sequence<I...> group) {
    const RankTag<Bits> d;
    const auto admitVector = [&](int64_t column, auto count) HWY_ATTR {
        admit(leaders, column, group,
              loadRanks<IsFloat>(ranking, rows.at(last - int64_t{I}, column), count)...,
              hn::Set(d, static_cast<RankOf<Bits>>(last - int64_t{I}))...);
    };
    int64_t column = 0;
    for (; column + lanesOf(d) <= width; column += lanesOf(d)) admitVector(column, AllLanes{});
    if (column < width) admitVector(column, width - column);
}

// Going backwards, the first of equal elements wins, and any element beats an empty slot.
template <bool IsFloat, class Bits>
HWY_NOINLINE void findLeaders(const Ranking ranking, const LaneRows<Bits> rows, int64_t length,
                              int64_t width, const Leaders<RankOf<Bits>> leaders) {
    std::fill_n(leaders.ranks, 2 * leaders.k * leaders.pitch, kLowestRank<Bits>);
    for (; length >= 4; length -= 4)
        admitRows<IsFloat>(ranking, rows, length - 1, width, leaders,
                           std::make_index_sequence<4>());
    for (; length > 0; --length)
        admitRows<IsFloat>(ranking, rows, length - 1, width, leaders,
                           std::make_index_sequence<1>());
}

template <class Bits>
HWY_INLINE void writeEntry(const topk::Slices& slices, int64_t slice, int64_t slot, int64_t place) {
    if (slices.values.data)
        std::memcpy(slices.values.at(slice, slot), slices.src.at(slice, place), sizeof(Bits));
    if (slices.indices.data)
        *reinterpret_cast<int32_t*>(slices.indices.at(slice, slot)) = static_cast<int32_t>(place);
}

template <class Bits>
HWY_NOINLINE void writeLeaders(const topk::Slices slices, Range part,
                               const Leaders<RankOf<Bits>> leaders) {
    for (int64_t slot = 0; slot < slices.k; ++slot) {
        const RankOf<Bits>* places = leaders.places + slot * leaders.pitch;
        for (int64_t i = 0; i < part.size; ++i)
            writeEntry<Bits>(slices, part.begin + i, slot, places[i]);
    }
}

// How many slices give a buffer with so many ranks for each its tuned size.
template <class Bits>
int64_t stripWidth(int64_t ranksEach, int64_t slices) {
    const int64_t lanes = lanesOf(RankTag<Bits>());
    const int64_t fitting =
        topk::tuning::kCachedBytes / (ranksEach * int64_t{sizeof(RankOf<Bits>)});
    return std::min(std::max(fitting / lanes * lanes, lanes), roundUp(slices, lanes));
}

template <class Bits, bool IsFloat>
void searchColumns(const Ranking& ranking, const topk::Slices& slices) {
    using Rank = RankOf<Bits>;
    const int64_t width = stripWidth<Bits>(2 * slices.k, slices.count);
    const Scratch scratch(Scratch::kTask, 2 * slices.k * width * int64_t{sizeof(Rank)});
    for (int64_t first = 0; first < slices.count; first += width) {
        const Range part{first, std::min(width, slices.count - first)};
        const Leaders<Rank> leaders(slices.k, part.size, scratch.as<Rank>());
        findLeaders<IsFloat, Bits>(
            ranking, {reinterpret_cast<char*>(slices.src.at(first, 0)), slices.src.step},
            slices.length, part.size, leaders);
        writeLeaders<Bits>(slices, part, leaders);
    }
}

// Turns the rows into columns. Narrow elements become ranks first, to fill the lanes that it moves.
template <class Bits, bool IsFloat>
void searchShortRows(const Ranking& ranking, const topk::Slices& slices) {
    using Rank = RankOf<Bits>;
    using Lane = std::make_unsigned_t<Rank>;
    constexpr bool kIsNarrow = sizeof(Bits) < sizeof(Rank);
    constexpr int64_t kBytes = sizeof(Rank);
    const int64_t length = slices.length,
                  width = stripWidth<Bits>(length + 2 * slices.k, slices.count);
    const Scratch scratch(Scratch::kTask, (2 * length + 2 * slices.k + 1) * width * kBytes);
    Rank* const columns = scratch.as<Rank>() + 2 * slices.k * width;
    Rank* const widened = columns + length * width;
    for (int64_t first = 0; first < slices.count; first += width) {
        const Range part{first, std::min(width, slices.count - first)};
        LaneRows<Lane> rows{reinterpret_cast<char*>(slices.src.at(first, 0)), slices.src.sliceStep};
        if constexpr (kIsNarrow) {
            const int64_t runs = rows.step == length * int64_t{sizeof(Bits)} ? 1 : part.size;
            for (int64_t run = 0; run < runs; ++run) {
                storeRanks<IsFloat>(
                    ranking, reinterpret_cast<const Bits*>(rows.data + run * rows.step),
                    runs == 1 ? part.size * length : length, widened + run * length);
            }
            rows = {reinterpret_cast<char*>(widened), length * kBytes};
        }
        transposeLanes<Lane>(rows, {reinterpret_cast<char*>(columns), width * kBytes}, part.size,
                             length);
        const Leaders<Rank> leaders(slices.k, part.size, scratch.as<Rank>());
        findLeaders<IsFloat && !kIsNarrow, Rank>(kIsNarrow ? Ranking(Depth::S32, false) : ranking,
                                                 {reinterpret_cast<char*>(columns), width * kBytes},
                                                 length, part.size, leaders);
        writeLeaders<Bits>(slices, part, leaders);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
