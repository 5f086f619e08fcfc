#include "ocl/device.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "base/error.hpp"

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

bool hasExtension(cl_device_id device, const char* name) {
    return queryText(device, CL_DEVICE_EXTENSIONS).find(name) != std::string::npos;
}

bool readSpecialRoutesSetting() {
    const char* setting = std::getenv("OPENCV_XCORE_SPECIAL_ROUTES");
    const std::string_view value = setting ? setting : "";
    if (value.empty() || value == "1" || value == "0") return value == "1";
    throw Error(Error::Cause::Value,
                "OPENCV_XCORE_SPECIAL_ROUTES is '" + std::string(value) + "'; it must be 0 or 1");
}

// The second extension shows that the compiler is NVIDIA's own, which takes inline PTX.
int computeCapabilityOf(cl_device_id device) {
    if (!hasExtension(device, "cl_nv_device_attribute_query") ||
        !hasExtension(device, "cl_nv_compiler_options"))
        return 0;
    constexpr cl_device_info kMajor = 0x4000, kMinor = 0x4001;
    return static_cast<int>(10 * query<cl_uint>(device, kMajor) + query<cl_uint>(device, kMinor));
}

// A call may use four buffers of this size.
int64_t scratchLimitOf(cl_device_id device, bool sharesHostMemory) {
    const cl_ulong most = cl_ulong{sharesHostMemory ? 128U : 512U} << 20;
    return static_cast<int64_t>(
        std::min({most, query<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                  query<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE) / 32}));
}

}  // namespace

Device::Device(cl_device_id handle)
    : id(handle),
      name(queryText(id, CL_DEVICE_NAME)),
      isCpu((query<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0),
      sharesHostMemory(query<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0),
      hasDouble(hasExtension(id, "cl_khr_fp64")),
      hasIntelSubgroups(hasExtension(id, "cl_intel_subgroups") &&
                        hasExtension(id, "cl_intel_required_subgroup_size")),
      computeCapability(computeCapabilityOf(id)),
      allowsSpecialRoutes(readSpecialRoutesSetting()),
      computeUnits(static_cast<int>(query<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS))),
      floatLanes(static_cast<int>(query<cl_uint>(id, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT))),
      scratchLimit(scratchLimitOf(id, sharesHostMemory)) {}

}  // namespace xcore_kernels::ocl
