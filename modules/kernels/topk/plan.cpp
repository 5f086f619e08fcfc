// Every rule on topK's arguments.
#include <climits>
#include <string>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "topk/topk.hpp"

namespace xcore_kernels::topk {

Plan plan(const ArrayView& src, const Request& request) {
    if ((request.flags & ~kSmallest) != 0) {
        throw Error(Error::Cause::Value, "flags is " + std::to_string(request.flags) +
                                             "; it must be 0 or TOPK_SMALLEST");
    }
    if (src.dims == 0) throw Error(Error::Cause::Size, "src is empty, with no axis to search");
    const int axis = checkedAxis(src, request.axis, request.hiddenAxes);
    const bool isChannels = axis == src.dims;
    const int64_t length = isChannels ? src.type.channels : src.shape[axis];
    const auto slices = [&] {
        return "axis " + std::to_string(request.axis) + " of src, " + shapeText(src) + " of " +
               nameOf(src.type) + ", has size " + std::to_string(length);
    };
    if (request.k < 1 || request.k > length) {
        throw Error(Error::Cause::Value, "k is " + std::to_string(request.k) + " and " + slices() +
                                             "; it must be from 1 to that size");
    }
    if (length > INT_MAX)
        throw Error(Error::Cause::Size, slices() + "; indices are int32, so it must be below 2^31");
    const int channels = isChannels ? request.k : src.type.channels;
    return {request.k, axis, request.flags, {src.type.depth, channels}, {Depth::S32, channels}};
}

void failOnOneOutputArray() {
    throw Error(Error::Cause::Value, "values and indices are one array; each needs its own");
}

}  // namespace xcore_kernels::topk
