// Compiles the kernels for every target and picks one set at run time.
#include "topk/kernels.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "topk/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "topk/lanes-inl.hpp"
#include "topk/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class Bits>
void writeList(const topk::Slices& slices, int64_t slice, const Ranked* list) {
    for (int64_t slot = 0; slot < slices.k; ++slot)
        writeEntry<Bits>(slices, slice, slot, list[slot].place);
}

template <class Bits, bool IsFloat, Side S>
HWY_INLINE void searchPart(const Ranking& ranking, const std::byte* row, Range part, int64_t k,
                           Ranked* list) {
    const Bits* first = reinterpret_cast<const Bits*>(row) + part.begin;
    int64_t place = -1;
    if (k == 1 && part.size >= lanesOf(RankTag<Bits>())) {
        place = placeOfBest<Comparable<Bits, IsFloat, S>>(ranking, first, part.size);
    } else if (k == 1) {
        place = std::max_element(first, first + part.size,
                                 [&](const Bits& one, const Bits& other) {
                                     return ranking.of<Bits, IsFloat>(&one) <
                                            ranking.of<Bits, IsFloat>(&other);
                                 }) -
                first;
    }
    if (place < 0) return collectBest<Bits, IsFloat, S>(ranking, row, part, k, list);
    *list = {ranking.of<Bits, IsFloat>(first + place), part.begin + place};
}

template <class Bits, bool IsFloat, Side S>
void searchRows(const Ranking& ranking, const topk::Slices& given) {
    const topk::Slices slices = given;
    const Scratch scratch(Scratch::kTask, topk::roomFor(slices.k) * int64_t{sizeof(Ranked)});
    for (int64_t slice = 0; slice < slices.count; ++slice) {
        searchPart<Bits, IsFloat, S>(ranking, slices.src.at(slice, 0), {0, slices.length}, slices.k,
                                     scratch.as<Ranked>());
        writeList<Bits>(slices, slice, scratch.as<Ranked>());
    }
}

template <class Bits, bool IsFloat, Side S>
topk::Kernels topKernelsOf() {
    return {searchColumns<Bits, IsFloat>,
            searchShortRows<Bits, IsFloat>,
            searchRows<Bits, IsFloat, S>,
            searchPart<Bits, IsFloat, S>,
            writeList<Bits>,
            hwy::TargetName(HWY_TARGET)};
}

topk::Kernels topKernels(const Ranking& ranking) {
    return withBitsOf(ranking.depth, [&](auto bits, auto isFloat) {
        using Bits = decltype(bits);
        constexpr bool kIsFloat = decltype(isFloat)::value;
        // Ranks have the side in them already.
        constexpr Side kLeast = Comparable<Bits, kIsFloat, kMin>::S;
        return ranking.prefersLeast ? topKernelsOf<Bits, kIsFloat, kLeast>()
                                    : topKernelsOf<Bits, kIsFloat, kMax>();
    });
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(topKernels);

topk::Kernels topk::activeKernels(const Ranking& ranking) {
    return HWY_DYNAMIC_DISPATCH(topKernels)(ranking);
}

}  // namespace xcore_kernels
#endif
