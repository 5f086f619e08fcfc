#include "timing/warm_up.hpp"

#include <algorithm>
#include <cmath>

namespace perf {

void WarmUp::add(double seconds) {
    // A coarse clock can give 0, which must not go on for ever.
    constexpr double kLeastSpent = 1e-7, kMostGrowth = 10, kMargin = 1.2, kLargestBatch = 1e9;
    ++runs_;
    spent_ += std::max(seconds, kLeastSpent);
    lastCallSeconds_ = seconds / batch_;
    isBatchTooShort_ = seconds < plan_.batchSeconds && batch_ < kLargestBatch;
    if (!isBatchTooShort_) return;
    const double growth = std::min(kMostGrowth, kMargin * plan_.batchSeconds / seconds);
    batch_ = static_cast<int>(std::min(kLargestBatch, std::ceil(batch_ * growth)));
}

}  // namespace perf
