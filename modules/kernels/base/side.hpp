// The two ends of an order.
#pragma once

namespace xcore_kernels {

enum Side { kMin, kMax };
constexpr Side kSides[] = {kMin, kMax};

}  // namespace xcore_kernels
