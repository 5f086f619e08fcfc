// With OPENCV_XCORE_HAL_REPORT=1, counts the calls and prints the totals at exit.
#pragma once

namespace xcore_hal {

enum Outcome { kProduct, kSearch, kDeclinedSearch, kOutcomes };

void count(Outcome outcome);

}  // namespace xcore_hal
