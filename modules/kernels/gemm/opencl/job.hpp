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

    bool hasTensorCores() const { return tuning.instructions >= ocl::Instructions::Ampere; }

    // Tests run the special classes on any device, in plain OpenCL C.
    bool emulates() const { return !tuning.suits(launcher.device()); }

    // The most that a packed factor may take.
    int64_t blockBytes() const {
        return overrides.blockBytes > 0 ? overrides.blockBytes : launcher.device().scratchLimit;
    }

    ocl::ProgramId program(const char* source, Macros macros) const;

    // So that the tile's number of work-groups fit a compute unit, where the compiler can be told.
    void limitRegisters(ocl::ProgramId& program, const ocl::GroupTile& tile) const;

    // A kernel's arguments, filled as far as PRODUCT_PARAMETERS.
    ocl::Arguments argumentsFor(const ocl::Kernel& kernel, const DeviceProduct& product) const;

    // D = alpha * (the sum of `count` gapless blocks at `sums`) + beta * C.
    void finish(DeviceProduct product, ocl::DevicePointer sums, int64_t count) const;

    // Calls launch(target). If k is split, `target` is one block of bare sums for each slice.
    void runSliced(const DeviceProduct& product, Slices slices,
                   const std::function<void(const DeviceProduct&)>& launch) const;

    Path path(const char* route, Slices slices) const {
        return {"opencl", route, tuning.name, slices.count > 1};
    }

    ocl::Launcher& launcher;
    const ocl::DeviceClass& tuning;
    const Overrides& overrides;
    const int64_t scalarBytes;
};

// D overlaps no input, other than by being C.
Path multiplyApart(const Job& job, const DeviceProduct& product);

// The routes. Each gets all its kernels and scratch before it writes to D.
Path multiplyOnGpu(const Job& job, const DeviceProduct& product);
Path multiplyInRegisters(const Job& job, const DeviceProduct& product);

}  // namespace xcore_kernels::gemm::opencl
