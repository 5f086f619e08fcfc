#include "minmax/summary.hpp"

#include <cmath>
#include <cstring>

namespace xcore_kernels::minmax {
namespace {

uint64_t signBit(Depth depth) { return uint64_t{1} << (8 * bytesOf(depth) - 1); }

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

}  // namespace

int64_t keyOf(Depth depth, uint64_t bits) {
    const uint64_t sign = signBit(depth);
    if (isFloat(depth)) return static_cast<int64_t>((bits & sign) != 0 ? sign - bits : bits);
    return static_cast<int64_t>((isUnsigned(depth) ? bits : bits ^ sign) - sign);
}

Summary merge(Depth depth, const Summary* parts, int64_t count) {
    Summary whole;
    for (const Side side : kSides) {
        Candidate& best = whole[side];
        for (int64_t part = 0; part < count; ++part) {
            const Candidate& next = parts[part][side];
            if (!next.exists()) continue;
            const int64_t key = keyOf(depth, next.bits), bestKey = keyOf(depth, best.bits);
            if (!best.exists() || (side == kMin ? key < bestKey : key > bestKey)) best = next;
            if (key == bestKey) best.end = next.end;
        }
    }
    return whole;
}

void report(Depth depth, const Summary& summary, Result& result) {
    for (const Side side : kSides) {
        const Candidate& best = summary[side];
        if (best.exists()) result[side] = {valueOf(depth, best.bits), best.first};
    }
}

}  // namespace xcore_kernels::minmax
