// Keeps the kernels off the instruction sets that OPENCV_CPU_DISABLE names.
#pragma once

namespace xcore_kernels {

bool disableNamedTargets();

// Defined in a header, so that a static library keeps it whichever kernels are linked.
inline const bool kAreTargetsDisabled = disableNamedTargets();

}  // namespace xcore_kernels
