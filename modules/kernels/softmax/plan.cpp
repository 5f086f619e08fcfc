// Every rule on the arguments of the exp functions.
#include <string>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax {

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

    result.axis = checkedAxis(src, request.axis, request.hiddenAxes);
    if (request.function == Function::LogSumExp && result.axis == src.dims)
        result.dstType.channels = 1;
    return result;
}

}  // namespace xcore_kernels::softmax
