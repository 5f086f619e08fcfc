#include "softmax/opencl/program.hpp"

#include <cstring>
#include <iterator>
#include <string>

#include "softmax/constants.hpp"

namespace xcore_kernels::softmax::opencl {
namespace {

// Unlike a decimal, this is exact and does not depend on the locale.
template <class T>
std::string bitsText(T value) {
    std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t> bits;
    std::memcpy(&bits, &value, sizeof(bits));
    return std::to_string(bits) + (sizeof(T) == 4 ? "U" : "UL");
}

template <class T>
std::string optionsFor() {
    using C = Constants<T>;
    std::string coefficients;
    for (const T value : C::kExp)
        coefficients += (coefficients.empty() ? "" : ",") + bitsText(value);
    ocl::ProgramId id{nullptr};
    id.define("DOUBLE", sizeof(T) == 8)
        .define("FRACTION_BITS", C::kFractionBits)
        .define("BIAS", C::kBias);
    id.define("EXP_COEFFICIENTS", coefficients).define("EXP_DEGREE", std::size(C::kExp));
    id.define("LN2_HIGH", bitsText(C::kLn2High)).define("LN2_LOW", bitsText(C::kLn2Low));
    id.define("LOG2_E", bitsText(C::kLog2E)).define("ROUNDER", bitsText(C::kRounder));
    id.define("LEAST_PIVOT", bitsText(C::kLeastPivot))
        .define("LOG_OF_LEAST_NORMAL", bitsText(C::kLogOfLeastNormal));
    id.define("ROOT_OF_HALF", bitsText(C::kRootOfHalf)).define("LOG_TERMS", C::kLogTerms);
    return id.define("LARGEST", bitsText(std::numeric_limits<T>::max())).options;
}

}  // namespace

ocl::ProgramId expProgram(const char* source, Depth depth) {
    static const std::string forFloat = optionsFor<float>(), forDouble = optionsFor<double>();
    return {source, depth == Depth::F32 ? forFloat : forDouble};
}

}  // namespace xcore_kernels::softmax::opencl
