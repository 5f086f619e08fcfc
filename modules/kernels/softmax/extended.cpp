#include "softmax/extended.hpp"

#include <algorithm>
#include <cmath>

#include "softmax/constants.hpp"

namespace xcore_kernels::softmax {
namespace {

constexpr double kLn2 = 0.6931471805599453, kLn2Error = 2.3190468138462996e-17;

// x + exponent * ln 2, to full precision even where the two cancel.
double plusLn2Times(double x, double exponent) {
    return std::fma(exponent, kLn2Error, std::fma(exponent, kLn2, x));
}

template <class T>
Scaling scalingAs(ExtFloat scale) {
    using C = Constants<T>;
    constexpr double kLargest = std::numeric_limits<T>::max();
    int shift = 0;
    double factor = scale.mantissa, exponent = scale.exponent;
    if (std::isfinite(factor) && std::isfinite(exponent)) {
        int carry = 0;
        exponent = std::round(exponent);
        factor =
            std::frexp(std::frexp(factor, &shift) * std::exp2(scale.exponent - exponent), &carry);
        shift += carry;
    } else {
        factor *= std::exp2(std::isfinite(exponent) ? 0 : exponent);
        exponent = 0;
    }

    // The results that matter come from the x near this one.
    const double centre = -(exponent + shift) * kLn2;
    const double pivot = std::abs(centre) < C::kLeastPivot
                             ? 0
                             : static_cast<T>(std::clamp(centre, -kLargest, kLargest));
    // The scale is now factor * 2^power * exp(rest - pivot). Where the depth has no number within
    // reach of the centre, every result is zero or infinity, whatever the power is beyond that.
    constexpr double kReach = 3.0 * C::kLeastPivot;
    const double power =
        std::clamp(std::round(plusLn2Times(pivot, exponent) / kLn2) + shift, -kReach, kReach);
    const double rest = plusLn2Times(pivot, exponent + (shift - power));
    return {pivot, C::kLogOfZero - power * kLn2, C::kLogOfInfinity + 1 - power * kLn2,
            C::kRounder + power + 2 * C::kBias, factor * std::exp(std::clamp(rest, -0.5, 0.5))};
}

}  // namespace

Scaling scalingFor(ExtFloat scale, Depth depth) {
    return depth == Depth::F32 ? scalingAs<float>(scale) : scalingAs<double>(scale);
}

ExtFloat extendedOf(double max, double multiple) {
    if (std::isnan(multiple)) return {multiple, 0};
    const double power = std::round(max / kLn2);
    if (multiple == 0 || power == -HUGE_VAL) return {0, 0};
    if (power == HUGE_VAL) return {HUGE_VAL, 0};
    // Past 2^53, the exponent itself is rounded, and the rest means nothing.
    const double rest = std::clamp(plusLn2Times(max, -power), -1.0, 1.0);
    int shift = 0;
    const double mantissa = std::frexp(multiple * std::exp(rest), &shift);
    return {mantissa, power + shift};
}

}  // namespace xcore_kernels::softmax
