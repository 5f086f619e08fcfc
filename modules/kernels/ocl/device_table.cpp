#include "ocl/device_table.hpp"

#include "ocl/device.hpp"

namespace xcore_kernels::ocl {
namespace {

template <int Lanes>
bool isCpuWith(const Device& device) {
    return device.isCpu && device.floatLanes >= Lanes;
}

bool isDiscrete(const Device& device) { return !device.sharesHostMemory; }

bool isAny(const Device& /*device*/) { return true; }

}  // namespace

const std::array<DeviceClass, 5>& deviceTable() {
    // The CPU rows were tuned with PoCL on Zen 5. The GPU rows are conventional sizes, not tuned.
    constexpr SweepShape kCpuSweep{1, 64, 256, 256, 4};
    constexpr SweepShape kGpuSweep{256, 16, 1, 16, 8}, kCompactSweep{64, 16, 1, 4, 8};
    // clang-format off
    static constexpr std::array<DeviceClass, 5> kTable{{
        {"cpu512", isCpuWith<16>, 16, 256, 64, {6, 4}, {2, 8}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"cpu256", isCpuWith<8>, 16, 256, 32, {6, 2}, {2, 4}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"cpu128", isCpuWith<0>, 16, 256, 16, {6, 2}, {2, 4}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"gpu", isDiscrete, 128, 256, 0, {}, {}, {},
         {128, 8, 8}, {64, 16, 4}, {32, 16, 4}, kGpuSweep},
        {"gpu-compact", isAny, 32, 64, 0, {}, {}, {},
         {32, 16, 4}, {32, 8, 4}, {16, 8, 4}, kCompactSweep},
    }};
    // clang-format on
    return kTable;
}

}  // namespace xcore_kernels::ocl
