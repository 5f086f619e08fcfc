// An address in device memory. This header needs no OpenCL header.
#pragma once

#include <cstdint>

namespace xcore_kernels::ocl {

struct DevicePointer {
    void* buffer;    // a cl_mem
    int64_t offset;  // in scalars

    DevicePointer operator+(int64_t scalars) const { return {buffer, offset + scalars}; }
    bool operator==(const DevicePointer& other) const {
        return buffer == other.buffer && offset == other.offset;
    }
};

}  // namespace xcore_kernels::ocl
