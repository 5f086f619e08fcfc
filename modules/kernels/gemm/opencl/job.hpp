// What every OpenCL route of gemm needs: programs, arguments, split k and the last step.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <utility>

#include "gemm/opencl/multiply.hpp"
#include "ocl/device_table.hpp"
#include "ocl/launcher.hpp"

namespace xcore_kernels::gemm::opencl {

enum ScratchSlot { kPackedA, kPackedB, kPartialSums, kOutputCopy };

class Job {
public:
    using Macros = std::initializer_list<std::pair<const char*, int>>;

    Job(ocl::Launcher& launcher, const ocl::DeviceClass& tuning, const Overrides& overrides,
        Depth depth)
        : launcher(launcher), tuning(tuning), overrides(overrides), scalarBytes(bytesOf(depth)) {}

    bool isDouble() const { return scalarBytes == sizeof(double); }

    ocl::ProgramId program(const char* source, Macros macros) const;

    // A kernel's arguments, filled as far as PRODUCT_PARAMETERS.
    ocl::Arguments argumentsFor(const ocl::Kernel& kernel, const DeviceProduct& product) const;

    // D = alpha * (the sum of `count` gapless blocks at `sums`) + beta * C.
    void finish(DeviceProduct product, ocl::DevicePointer sums, int64_t count) const;

    // Calls launch(target, slices), for a route that covers the output with `groups` work-groups.
    // When that is too few, k is split: `target` is then one block of bare sums for each slice.
    Path runSliced(const char* route, const DeviceProduct& product, int64_t groups,
                   const std::function<void(const DeviceProduct&, Slices)>& launch) const;

    ocl::Launcher& launcher;
    const ocl::DeviceClass& tuning;
    const Overrides& overrides;
    const int64_t scalarBytes;
};

// The routes. Each gets all its kernels and scratch before it writes to D.
Path multiplyInGroupTiles(const Job& job, const DeviceProduct& product);
Path multiplyInRegisters(const Job& job, const DeviceProduct& product);

}  // namespace xcore_kernels::gemm::opencl
