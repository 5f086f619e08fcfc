// Compiles the kernels for every target and picks one set at run time.
#include "softmax/cpu/kernels.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "softmax/cpu/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "softmax/cpu/bands-inl.hpp"
#include "softmax/cpu/batches-inl.hpp"
#include "softmax/cpu/elements-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class T>
const softmax::cpu::Kernels<T>* expKernels() {
    static const softmax::cpu::Kernels<T> kernels{
        {normalizeRows<T>, measureInto<AsRows, T>, emitAs<AsRows, T>},
        {normalizeColumns<T>, measureInto<AsBands, T>, emitAs<AsBands, T>},
        normalizeShortRows<T>,
        mergeParts<T>,
        finishSums<T>,
        scalarMultipleOf<T>,
        sigmoidRun<T>,
        scaleExpRun<T>,
        lanesOf(hn::ScalableTag<T>()),
        hwy::TargetName(HWY_TARGET)};
    return &kernels;
}

const softmax::cpu::Kernels<float>* floatExpKernels() { return expKernels<float>(); }
const softmax::cpu::Kernels<double>* doubleExpKernels() { return expKernels<double>(); }

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(floatExpKernels);
HWY_EXPORT(doubleExpKernels);

template <>
const softmax::cpu::Kernels<float>& softmax::cpu::activeKernels<float>() {
    return *HWY_DYNAMIC_DISPATCH(floatExpKernels)();
}

template <>
const softmax::cpu::Kernels<double>& softmax::cpu::activeKernels<double>() {
    return *HWY_DYNAMIC_DISPATCH(doubleExpKernels)();
}

}  // namespace xcore_kernels
#endif
