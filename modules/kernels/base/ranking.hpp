// Orders elements of any depth from the worst to the best, as signed integers: their ranks.
#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "base/keys.hpp"

namespace xcore_kernels {

// Elements are read as signed integers of their size, `Bits`.
template <class Bits>
using RankOf = std::conditional_t<sizeof(Bits) == 8, int64_t, int32_t>;

// An element that is left out has this. Among 32-bit and 64-bit integers, the worst one has too.
template <class Bits>
constexpr RankOf<Bits> kLowestRank = std::numeric_limits<RankOf<Bits>>::min();

// NaN is left out. ranking-inl.hpp and ocl/ranking.cl give the same ranks.
struct Ranking {
    Ranking(Depth depth, bool prefersLeast, bool skipsInfinities = false)
        : depth(depth),
          prefersLeast(prefersLeast),
          flip(isFloat(depth) ? (prefersLeast ? signExtended() : 0)
                              : (isUnsigned(depth) ? signExtended() : 0) ^ (prefersLeast ? -1 : 0)),
          limit(static_cast<int64_t>(isFloat(depth) ? largestMagnitude(depth, skipsInfinities)
                                                    : signBit(depth) - 1)) {}

    template <class Bits, bool IsFloat>
    RankOf<Bits> of(const Bits* element) const {
        Bits bits;
        std::memcpy(&bits, element, sizeof(bits));
        const auto flipped = static_cast<RankOf<Bits>>(bits ^ flip);
        if constexpr (!IsFloat) return flipped;
        const RankOf<Bits> magnitude = flipped & std::numeric_limits<Bits>::max();
        return magnitude > limit ? kLowestRank<Bits> : flipped < 0 ? -magnitude : magnitude;
    }

    // The ranks of the elements that are not left out run from this to `limit`.
    int64_t worst() const { return isFloat(depth) ? -limit : -limit - 1; }

    double valueAt(int64_t rank) const {
        const uint64_t ownBits = 2 * signBit(depth) - 1;
        if (!isFloat(depth)) return valueOf(depth, static_cast<uint64_t>(rank ^ flip) & ownBits);
        const double magnitude = valueOf(depth, static_cast<uint64_t>(rank < 0 ? -rank : rank));
        return rank != 0 && (rank < 0) != prefersLeast ? -magnitude : magnitude;
    }

    Depth depth;
    bool prefersLeast;
    int64_t flip;   // the bits to invert first
    int64_t limit;  // the best rank, and of floats the greatest magnitude that is not left out

private:
    int64_t signExtended() const { return static_cast<int64_t>(0 - signBit(depth)); }
};

// Of equal ranks, the earlier place is better.
struct Ranked {
    int64_t rank, place;

    bool operator<(const Ranked& other) const {
        return rank != other.rank ? rank > other.rank : place < other.place;
    }
};

// As std::sort, in nearly linear time. No two entries have the same place.
void sortBestFirst(Ranked* first, Ranked* last);

// Returns visit(Bits{}, std::bool_constant<IsFloat>{}).
template <class Visit>
auto withBitsOf(Depth depth, const Visit& visit) {
    const auto withBits = [&](auto bits) {
        return isFloat(depth) ? visit(bits, std::true_type{}) : visit(bits, std::false_type{});
    };
    if (bytesOf(depth) == 1) return visit(int8_t{}, std::false_type{});
    if (bytesOf(depth) == 2) return withBits(int16_t{});
    return bytesOf(depth) == 4 ? withBits(int32_t{}) : withBits(int64_t{});
}

}  // namespace xcore_kernels
