// The numbers of exp and log, for the CPU's kernels and for OpenCL's. doc/softmax.md has the
// method.
#pragma once

#include <limits>

namespace xcore_kernels::softmax {

template <class T>
struct ConstantsOf;

template <>
struct ConstantsOf<float> {
    // ln 2 in two parts. The first is so short that its products with exponents are exact.
    static constexpr float kLn2High = 0.693359375F, kLn2Low = -2.12194440e-4F;
    // exp(r) = 1 + c[0] r + c[1] r^2 + ..., fitted for the least relative error on |r| <= ln 2 / 2,
    // which is 9.2e-8.
    static constexpr float kExp[] = {0.999999702F, 0.499991477F, 0.166676387F, 0.041898232F,
                                     0.00829025824F};
    static constexpr int kLogTerms = 5;
    // Beside a number this large, any whose exp matters lies within a factor of two, so that their
    // difference is exact.
    static constexpr float kLeastPivot = 256;
    static constexpr float kLogOfLeastNormal = -87.4F;
    // Beyond these, exp is zero and infinity.
    static constexpr float kLogOfZero = -105, kLogOfInfinity = 90;
};

template <>
struct ConstantsOf<double> {
    static constexpr double kLn2High = 0x1.62e42ffp-1, kLn2Low = -4.2009150726810846e-11;
    // The error is 2.2e-16.
    static constexpr double kExp[] = {1.0000000000000056,     0.4999999999999796,
                                      0.1666666666656412,     0.041666666668216064,
                                      0.008333333383129896,   0.0013888888526337759,
                                      0.00019841172843890336, 2.480190237321273e-05,
                                      2.7639290271598786e-06, 2.749147781019669e-07};
    static constexpr int kLogTerms = 10;
    static constexpr double kLeastPivot = 2048;
    static constexpr double kLogOfLeastNormal = -708.45;
    static constexpr double kLogOfZero = -747, kLogOfInfinity = 711;
};

template <class T>
struct Constants : ConstantsOf<T> {
    static constexpr T kLog2E = static_cast<T>(1.4426950408889634);
    static constexpr T kRootOfHalf = static_cast<T>(0.7071067811865476);
    static constexpr int kFractionBits = std::numeric_limits<T>::digits - 1;
    static constexpr int kBias = std::numeric_limits<T>::max_exponent - 1;
    // Added to a number, it rounds that to a whole one, which it leaves in the low bits.
    static constexpr T kRounder = static_cast<T>(3ULL << (kFractionBits - 1));
};

}  // namespace xcore_kernels::softmax
