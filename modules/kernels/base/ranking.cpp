#include "base/ranking.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/scratch.hpp"

namespace xcore_kernels {
namespace {

constexpr int64_t kMostCompared = 24;
constexpr int kMaxBucketBits = 10;

// Deals the entries into buckets that evenly cut the range of their ranks, or if those are all the
// same, of their places.
void sortInBuckets(Ranked* first, Ranked* last, Ranked* spare) {
    const int64_t count = last - first;
    if (count <= kMostCompared) return std::sort(first, last);
    Ranked low = *first, high = low;
    for (const Ranked* entry = first; entry != last; ++entry) {
        low = {std::min(low.rank, entry->rank), std::min(low.place, entry->place)};
        high = {std::max(high.rank, entry->rank), std::max(high.place, entry->place)};
    }
    const bool byPlace = low.rank == high.rank;
    const auto keyOf = [&](int64_t rank, int64_t place) {
        return byPlace ? static_cast<uint64_t>(place - low.place)
                       : static_cast<uint64_t>(high.rank) - static_cast<uint64_t>(rank);
    };
    const uint64_t range = keyOf(low.rank, high.place);
    int shift = 0;
    while (range >> shift >= std::min<uint64_t>(2 * count, 1 << kMaxBucketBits)) ++shift;

    std::array<int64_t, (1 << kMaxBucketBits) + 1> starts;
    const auto end = starts.begin() + (range >> shift) + 2;
    std::fill(starts.begin(), end, 0);
    for (const Ranked* entry = first; entry != last; ++entry)
        ++starts[(keyOf(entry->rank, entry->place) >> shift) + 1];
    std::partial_sum(starts.begin(), end, starts.begin());
    std::copy(first, last, spare);
    for (const Ranked* entry = spare; entry != spare + count; ++entry)
        first[starts[keyOf(entry->rank, entry->place) >> shift]++] = *entry;

    // Each start has moved to its bucket's end.
    int64_t begin = 0;
    for (auto next = starts.begin(); next + 1 != end; begin = *next++) {
        if (*next - begin > 1) sortInBuckets(first + begin, first + *next, spare);
    }
}

}  // namespace

void sortBestFirst(Ranked* first, Ranked* last) {
    if (last - first <= kMostCompared) return std::sort(first, last);
    const Scratch spare(Scratch::kSorting, (last - first) * int64_t{sizeof(Ranked)});
    sortInBuckets(first, last, spare.as<Ranked>());
}

}  // namespace xcore_kernels
