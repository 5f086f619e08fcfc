#include "base/keys.hpp"

#include <cmath>
#include <cstring>

namespace xcore_kernels {
namespace {

template <class Real, class Bits>
double realOf(Bits bits) {
    Real value;
    std::memcpy(&value, &bits, sizeof(value));
    return value;
}

double halfOf(uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 1023);
    const double magnitude = exponent == 31  ? HUGE_VAL
                             : exponent == 0 ? std::ldexp(fraction, -24)
                                             : std::ldexp(1024 + fraction, exponent - 25);
    return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace

double valueOf(Depth depth, uint64_t bits) {
    switch (depth) {
        case Depth::F16:
            return halfOf(bits);
        case Depth::BF16:
            return realOf<float>(static_cast<uint32_t>(bits << 16));
        case Depth::F32:
            return realOf<float>(static_cast<uint32_t>(bits));
        case Depth::F64:
            return realOf<double>(bits);
        default:
            return isUnsigned(depth) ? static_cast<double>(bits)
                                     : static_cast<double>(keyOf(depth, bits));
    }
}

}  // namespace xcore_kernels
