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

topk::Kernels topKernels(Depth depth) {
    return withBitsOf(depth, [](auto bits, auto isFloat) {
        using Bits = decltype(bits);
        constexpr bool kIsFloat = decltype(isFloat)::value;
        return topk::Kernels{searchColumns<Bits, kIsFloat>, searchShortRows<Bits, kIsFloat>,
                             collectBest<Bits, kIsFloat>, writeList<Bits>,
                             hwy::TargetName(HWY_TARGET)};
    });
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(topKernels);

topk::Kernels topk::activeKernels(Depth depth) { return HWY_DYNAMIC_DISPATCH(topKernels)(depth); }

}  // namespace xcore_kernels
#endif
