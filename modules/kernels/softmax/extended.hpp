// Between ExtFloat and the plain numbers that the kernels take and give.
#pragma once

#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax {

// exp(x) * scale = exp(x - pivot) * 2^exponent * factor, where only an x - pivot from `low` to
// `high` gives neither zero nor infinity. Each is exact in the array's depth.
struct Scaling {
    double pivot, low, high;
    double rounder;  // Constants::kRounder, plus the exponent and twice the bias
    double factor;
};

Scaling scalingFor(ExtFloat scale, Depth depth);

// exp(max) * multiple
ExtFloat extendedOf(double max, double multiple);

}  // namespace xcore_kernels::softmax
