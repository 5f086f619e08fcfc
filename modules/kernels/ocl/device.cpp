#include "ocl/device.hpp"

#include <algorithm>

namespace xcore_kernels::ocl {
namespace {

template <class Value>
Value query(cl_device_id device, cl_device_info what) {
    Value value{};
    check(api().GetDeviceInfo(device, what, sizeof(value), &value, nullptr), "clGetDeviceInfo");
    return value;
}

std::string queryText(cl_device_id device, cl_device_info what) {
    size_t bytes = 0;
    check(api().GetDeviceInfo(device, what, 0, nullptr, &bytes), "clGetDeviceInfo");
    std::string text(bytes, '\0');
    check(api().GetDeviceInfo(device, what, bytes, text.data(), nullptr), "clGetDeviceInfo");
    return text.substr(0, text.find('\0'));
}

int64_t scratchLimitOf(cl_device_id device) {
    constexpr cl_ulong kMost = cl_ulong{128} << 20;
    return static_cast<int64_t>(
        std::min({kMost, query<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                  query<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE) / 32}));
}

}  // namespace

Device::Device(cl_device_id handle)
    : id(handle),
      name(queryText(id, CL_DEVICE_NAME)),
      isCpu((query<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0),
      sharesHostMemory(query<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0),
      hasDouble(queryText(id, CL_DEVICE_EXTENSIONS).find("cl_khr_fp64") != std::string::npos),
      computeUnits(static_cast<int>(query<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS))),
      floatLanes(static_cast<int>(query<cl_uint>(id, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT))),
      scratchLimit(scratchLimitOf(id)) {}

}  // namespace xcore_kernels::ocl
