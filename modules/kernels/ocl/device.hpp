// What the kernels need to know of an OpenCL device.
#pragma once

#include <cstdint>
#include <string>

#include "ocl/api.hpp"

namespace xcore_kernels::ocl {

struct Device {
    explicit Device(cl_device_id handle);

    cl_device_id id;
    std::string name;
    bool isCpu;
    bool sharesHostMemory;
    bool hasDouble;
    bool hasIntelSubgroups;  // of 16 work-items, on request
    int computeCapability;   // NVIDIA's, as 90 for 9.0; 0 elsewhere
    bool allowsSpecialRoutes;
    int computeUnits;
    int floatLanes;        // of its native vector
    int64_t scratchLimit;  // bytes, for each scratch buffer that is kept
};

}  // namespace xcore_kernels::ocl
