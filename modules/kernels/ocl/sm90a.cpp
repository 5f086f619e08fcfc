#include "ocl/sm90a.hpp"

#include <string_view>

namespace xcore_kernels::ocl {

std::string retargetToSm90a(std::string binary) {
    constexpr std::string_view kTarget = ".target sm_90", kComment = "//sm90a ";
    const size_t target = binary.find(kTarget);
    if (target == std::string::npos) return {};
    if (binary[target + kTarget.size()] != 'a') binary.insert(target + kTarget.size(), "a");
    for (size_t at = binary.find(kComment); at != std::string::npos; at = binary.find(kComment, at))
        binary.replace(at, kComment.size(), kComment.size(), ' ');
    return binary;
}

}  // namespace xcore_kernels::ocl
