// gemm on an OpenCL device.
#pragma once

#include <optional>

#include "base/context.hpp"
#include "base/element_type.hpp"
#include "gemm/batch.hpp"
#include "ocl/device_pointer.hpp"

namespace xcore_kernels::gemm::opencl {

using DeviceProduct = Product<ocl::DevicePointer>;

struct Conditions {
    Depth depth;
    bool clobbersInput;  // D overlaps an input, other than by being C
    bool waits;          // for the device, before returning
};

// Enqueues the product, or returns nothing, with D unwritten, if the device cannot compute it.
std::optional<Path> multiply(const Context& context, const DeviceProduct& product,
                             const Conditions& conditions);

std::optional<Path> multiplyBatch(const Context& context, Batch& batch, Depth depth, bool waits);

}  // namespace xcore_kernels::gemm::opencl
