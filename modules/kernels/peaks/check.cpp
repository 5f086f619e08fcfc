// Every rule on findPeaks' arguments.
#include <string>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "peaks/peaks.hpp"

namespace xcore_kernels::peaks {

void check(const Inputs& inputs, const Request& request) {
    const ArrayView& src = inputs.src;
    if ((request.flags & ~(kSkipInfinities | kMinima)) != 0) {
        throw Error(Error::Cause::Value,
                    "flags is " + std::to_string(request.flags) +
                        "; it must combine only PEAKS_SKIP_INF and PEAKS_MINIMA");
    }
    if (request.maxPeaks < 0) {
        throw Error(Error::Cause::Value,
                    "maxPeaks is " + std::to_string(request.maxPeaks) + "; it must be 0 or more");
    }
    if (!(request.minDistance >= 0)) {
        throw Error(Error::Cause::Value, std::string("minDistance is ") +
                                             (request.minDistance < 0 ? "negative" : "NaN") +
                                             "; it must be 0 or more");
    }
    if (src.dims > 2 || src.type.channels > 1) {
        throw Error(src.dims > 2 ? Error::Cause::Size : Error::Cause::Type,
                    "src is " + shapeText(src) + " of " + nameOf(src.type) +
                        "; it must be a matrix of one channel. Search one plane at a time");
    }
    checkSidesFitLocations(src);
    checkMask(inputs.mask, {"src", src});
}

}  // namespace xcore_kernels::peaks
