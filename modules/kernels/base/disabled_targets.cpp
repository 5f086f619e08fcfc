#include "base/disabled_targets.hpp"

#include <hwy/targets.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace xcore_kernels {

bool disableNamedTargets() {
    // OpenCV's names. Highway gives better targets lower bits, and those go too.
    constexpr std::pair<const char*, int64_t> kFeatures[] = {
        {"AVX2", HWY_AVX2}, {"AVX512F", HWY_AVX3}, {"AVX512-SKX", HWY_AVX3}};
    const char* setting = std::getenv("OPENCV_CPU_DISABLE");
    for (const auto& [name, target] : kFeatures) {
        if (!setting || !std::strstr(setting, name)) continue;
        hwy::DisableTargets(2 * target - 1);
        return true;
    }
    return false;
}

}  // namespace xcore_kernels
