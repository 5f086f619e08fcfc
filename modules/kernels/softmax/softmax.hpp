// Functions of exp that do not overflow on the way. The contract is in doc/softmax.md.
#pragma once

#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"

namespace xcore_kernels::softmax {

// The OpenCL kernels know the first three by number.
enum class Function { Softmax, LogSoftmax, LogSumExp, Sigmoid, ScaleExp };

// mantissa * 2^exponent
struct ExtFloat {
    double mantissa, exponent;
};

struct Request {
    Function function;
    int axis = -1;       // as numpy counts; several channels are one more axis, the last
    ExtFloat scale{};    // for ScaleExp
    int hiddenAxes = 0;  // leading ones of size 1, which the user's array does not have
};

// The output has the source's shape, but for LogSumExp, where `axis` has size 1.
struct Plan {
    Function function;
    ElementType dstType;
    int axis;  // of the source's view, or one past them for its channels
    ExtFloat scale;

    bool isElementwise() const {
        return function == Function::Sigmoid || function == Function::ScaleExp;
    }
};

// These two throw Error on a bad type or axis.
Plan plan(const ArrayView& src, const Request& request);
void checkSource(const ArrayView& src);

// Computes where `dst` lives, which is where the source must live too. Returns nothing, with `dst`
// unwritten, if a device cannot do it; the host always can.
std::optional<Path> run(const Context& context, const Plan& plan, const ArrayView& src,
                        const ArrayView& dst);

// Likewise, where the source lives.
std::optional<Path> sumExp(const Context& context, const ArrayView& src, ExtFloat& sum);

}  // namespace xcore_kernels::softmax
