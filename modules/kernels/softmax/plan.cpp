// Every rule on the arguments of the exp functions.
#include <string>

#include "base/error.hpp"
#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax {
namespace {

[[noreturn]] void failOnAxis(const ArrayView& src, int axis, int axes) {
    throw Error(Error::Cause::Value, "axis is " + std::to_string(axis) + " but src, " +
                                         shapeText(src) + " of " + nameOf(src.type) + ", has " +
                                         std::to_string(axes) + (axes == 1 ? " axis" : " axes") +
                                         (src.type.channels > 1 ? " with its channels" : "") +
                                         "; it must be from " + std::to_string(-axes) + " to " +
                                         std::to_string(axes - 1));
}

}  // namespace

void checkSource(const ArrayView& src) {
    // An array that was never created has no type of its own.
    if (src.dims == 0 || src.type.depth == Depth::F32 || src.type.depth == Depth::F64) return;
    throw Error(Error::Cause::Type,
                "src is " + nameOf(src.type) + "; its depth must be 32F or 64F");
}

Plan plan(const ArrayView& src, const Request& request) {
    checkSource(src);
    Plan result{request.function, src.type, 0, request.scale};
    if (src.dims == 0 && src.type.depth != Depth::F64) result.dstType.depth = Depth::F32;
    if (result.isElementwise() || src.dims == 0) return result;

    const int axes = src.dims + (src.type.channels > 1 ? 1 : 0) - request.hiddenAxes;
    if (request.axis < -axes || request.axis >= axes) failOnAxis(src, request.axis, axes);
    result.axis = request.hiddenAxes + request.axis + (request.axis < 0 ? axes : 0);
    if (request.function == Function::LogSumExp && result.axis == src.dims)
        result.dstType.channels = 1;
    return result;
}

}  // namespace xcore_kernels::softmax
