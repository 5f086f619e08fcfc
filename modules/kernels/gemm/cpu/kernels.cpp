// Compiles the kernels for every target and picks one set at run time.
#include "gemm/cpu/kernels.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gemm/cpu/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "gemm/cpu/batch-inl.hpp"
#include "gemm/cpu/copy-inl.hpp"
#include "gemm/cpu/dot-inl.hpp"
#include "gemm/cpu/finish-inl.hpp"
#include "gemm/cpu/narrow-inl.hpp"
#include "gemm/cpu/shallow-inl.hpp"
#include "gemm/cpu/tile-inl.hpp"
#include "gemm/cpu/tiny-inl.hpp"
#include "gemm/cpu/widen-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

constexpr int kTallVectors = kVectorRegisters >= 32 ? 4 : 2;

// Wide tiles keep more cache misses in flight. They are not worth their code on the oldest targets.
constexpr int kWidestVectors = HWY_NATIVE_FMA ? kVectorRegisters / 2 : kTallVectors;

// A tile's sums leave registers for the operands of its shorter side and for one of the other's.
// Tiles that are stacked have an even height, to hold whole complex rows.
constexpr int tileRowsFor(int vectors) {
    int rows = gemm::cpu::kMaxTileRows;
    while (rows * vectors + std::min(rows, vectors) + 1 > kVectorRegisters) --rows;
    return vectors <= kTallVectors ? rows / 2 * 2 : rows;
}

template <int Vectors, int Rows, class T>
void addTileKernels(gemm::cpu::Kernels<T>& kernels) {
    kernels.tile[Vectors][Rows] = multiplyTile<Rows, Vectors, false, T>;
    if constexpr (Rows == tileRowsFor(Vectors)) {
        kernels.maxRows[Vectors] = Rows;
        if constexpr (Vectors <= kTallVectors) {
            kernels.packingTile[Vectors] = multiplyTile<Rows, Vectors, true, T>;
        }
    }
    if constexpr (Rows > 1) {
        addTileKernels<Vectors, Rows - 1>(kernels);
    } else if constexpr (Vectors > 1) {
        addTileKernels<Vectors - 1, tileRowsFor(Vectors - 1)>(kernels);
    }
}

template <class T>
HWY_NOINLINE gemm::cpu::Kernels<T> collectKernels() {
    gemm::cpu::Kernels<T> kernels{};
    kernels.target = hwy::TargetName(HWY_TARGET);
    kernels.lanes = lanesOf(hn::ScalableTag<T>());
    kernels.laneShift = static_cast<int>(hwy::FloorLog2(static_cast<uint64_t>(kernels.lanes)));
    kernels.readsRagged = kHasCheapMasks;
    kernels.tallVectors = kTallVectors;
    addTileKernels<kWidestVectors, tileRowsFor(kWidestVectors)>(kernels);
    kernels.dots = computeDots<T>;
    kernels.conjugate = conjugate<T>;
    kernels.narrow = multiplyNarrow<T>;
    kernels.shallow = multiplyShallow<T>;
    kernels.tiny = multiplyTiny<T>;
    kernels.thinRepeats = multiplyThinRepeats<T>;
    kernels.copy = copyMatrix<T>;
    kernels.pack = packStrips<T>;
    kernels.finish = finishRows<T>;
    kernels.add = addInto<T>;
    kernels.widen = widenRows;
    kernels.finishAsFloats = finishAsFloats;
    return kernels;
}

const gemm::cpu::Kernels<float>* floatKernels() {
    static const auto kernels = collectKernels<float>();
    return &kernels;
}

const gemm::cpu::Kernels<double>* doubleKernels() {
    static const auto kernels = collectKernels<double>();
    return &kernels;
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(floatKernels);
HWY_EXPORT(doubleKernels);

template <>
const gemm::cpu::Kernels<float>& gemm::cpu::activeKernels<float>() {
    return *HWY_DYNAMIC_DISPATCH(floatKernels)();
}

template <>
const gemm::cpu::Kernels<double>& gemm::cpu::activeKernels<double>() {
    return *HWY_DYNAMIC_DISPATCH(doubleKernels)();
}

}  // namespace xcore_kernels
#endif
