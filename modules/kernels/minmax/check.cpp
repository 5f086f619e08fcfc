// Every rule on the arguments of a search.
#include <string>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "minmax/minmax.hpp"

namespace xcore_kernels::minmax {

void check(const Inputs& inputs, const Request& request) {
    const ArrayView& src = inputs.src;
    if ((request.flags & ~kSkipInfinities) != 0) {
        throw Error(Error::Cause::Value, "flags is " + std::to_string(request.flags) +
                                             "; it must be 0 or MINMAX_SKIP_INF");
    }
    if (request.maxLocations < 0) {
        throw Error(Error::Cause::Value, "maxLocations is " + std::to_string(request.maxLocations) +
                                             "; it must be 0 or more");
    }
    if (request.needsMatrix && src.dims > 2) {
        throw Error(Error::Cause::Size,
                    "src is " + shapeText(src) +
                        "; it must have at most two dimensions. minMaxIdx takes more");
    }
    const bool locates = request.locates[kMin] || request.locates[kMax] || request.list;
    if (src.type.channels > 1 && (locates || !inputs.mask.empty())) {
        throw Error(Error::Cause::Type,
                    "src is " + nameOf(src.type) + "; with " + (locates ? "locations" : "a mask") +
                        " it must have one channel. Search a single channel, or reshape it to one");
    }
    if (request.list) checkSidesFitLocations(src);
    checkMask(inputs.mask, {"src", src});
}

}  // namespace xcore_kernels::minmax
