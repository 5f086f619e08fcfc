#include "ocl/device_table.hpp"

#include "ocl/device.hpp"

namespace xcore_kernels::ocl {
namespace {

template <int Lanes>
bool isCpuWith(const Device& device) {
    return device.isCpu && device.floatLanes >= Lanes;
}

bool isHopper(const Device& device) {
    return device.allowsSpecialRoutes && device.computeCapability == 90;
}

bool isAmpereOrLater(const Device& device) {
    return device.allowsSpecialRoutes && device.computeCapability >= 80;
}

bool hasSubgroups(const Device& device) {
    return device.allowsSpecialRoutes && device.hasIntelSubgroups;
}

bool isDiscrete(const Device& device) { return !device.sharesHostMemory; }

bool isAny(const Device& /*device*/) { return true; }

using Tiles = std::vector<GroupTile>;

Tiles operator+(Tiles first, const Tiles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// The CPU rows were tuned with PoCL on Zen 5. The others are estimates, and have not been timed.
std::vector<DeviceClass> makeTable() {
    constexpr SweepShape kCpuSweep{1, 64, 256, 256, 256, 4};
    constexpr SweepShape kGpuSweep{256, 16, 1, 2, 16, 4}, kCompactSweep{64, 16, 1, 1, 4, 8};
    // clang-format off
    const Tiles floats{{"large", false, 128, 64, 8, 8, 8, 3, {48, 100, 4000}},
                       {"medium", false, 64, 64, 16, 4, 4, 3, {30, 45, 2500}},
                       {"small", false, 32, 32, 16, 4, 4, 8, {9, 40, 2500}},
                       {"flat", false, 8, 64, 32, 2, 4, 4, {10, 25, 2000}}};
    const Tiles doubles{{"large", false, 64, 64, 8, 4, 8, 3, {50, 80, 3000}},
                        {"small", false, 32, 32, 16, 4, 4, 4, {18, 45, 2500}}};
    const Tiles wgmma{{"tensorlarge", true, 128, 128, 192, 2, 32, 1, {19, 19, 3500}},
                      {"tensorsmall", true, 64, 64, 192, 2, 16, 2, {9, 9, 2500}}};
    const Tiles mma{{"tensorsmall", true, 64, 64, 64, 2, 16, 2, {13, 25, 2500}}};
    const Tiles doubleMma{{"tensorlarge", true, 128, 64, 8, 8, 8, 2, {42, 75, 5000}},
                          {"tensorsmall", true, 64, 64, 8, 4, 8, 3, {25, 70, 3000}}};
    const Tiles compact{{"large", false, 32, 32, 8, 4, 4, 4, {9, 40, 2500}},
                        {"small", false, 16, 16, 8, 4, 4, 4, {5, 35, 2500}}};
    const Tiles subgroups{{"subgroups", true, 32, 64, 16, 8, 4, 4, {12, 40, 2500}}};
    return {
        {"cpu512", isCpuWith<16>, 16, 256, 64, {6, 4}, {2, 8}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"cpu256", isCpuWith<8>, 16, 256, 32, {6, 2}, {2, 4}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"cpu128", isCpuWith<0>, 16, 256, 16, {6, 2}, {2, 4}, {8, 1}, {}, {}, {}, kCpuSweep},
        {"hopper", isHopper, 132, 64, 0, {}, {}, {},
         Instructions::Hopper, floats + wgmma, doubles + doubleMma, kGpuSweep},
        {"ampere", isAmpereOrLater, 108, 64, 0, {}, {}, {},
         Instructions::Ampere, floats + mma, doubles + doubleMma, kGpuSweep},
        {"intel", hasSubgroups, 8, 64, 0, {}, {}, {},
         Instructions::Subgroups, compact + subgroups, compact + subgroups, kCompactSweep},
        {"gpu", isDiscrete, 64, 64, 0, {}, {}, {}, {}, floats, doubles, kGpuSweep},
        {"gpu-compact", isAny, 8, 64, 0, {}, {}, {}, {}, compact, compact, kCompactSweep},
    };
    // clang-format on
}

}  // namespace

const std::vector<DeviceClass>& deviceTable() {
    // Never destroyed: another thread may still be in a call at exit.
    static const auto& table = *new std::vector<DeviceClass>(makeTable());
    return table;
}

}  // namespace xcore_kernels::ocl
