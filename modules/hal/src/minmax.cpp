#include "minmax/minmax.hpp"

#include "call.hpp"
#include "report.hpp"

namespace xcore_hal {
namespace {

using kernels::kMax;
using kernels::kMin;

bool isFullyDescribed(const Search& call, kernels::ElementType type) {
    // No hook gives a mask's size, and OpenCV checks that only after them.
    if (call.mask) return false;
    // OpenCV allows indices only for one channel, and a short step leaves no room for more.
    return call.widthCountsChannels || call.minIdx || call.maxIdx ||
           call.step < size_t{2} * call.width * type.bytes();
}

bool trySearch(const Threads& threads, const Search& call) {
    const kernels::ElementType type{kernels::kOpenCvDepths[call.depth], 1};
    if (!isFullyDescribed(call, type)) return false;
    kernels::minmax::Inputs inputs;
    describe(call.data, call.step, call.height, call.width, type, inputs.src);
    kernels::minmax::Result result;
    kernels::minmax::Request request;
    request.locates = {true, call.maxIdx != nullptr};
    kernels::minmax::run(LentPool(threads).context(), request, inputs, result);
    // OpenCV's callers use the indices even if every element is NaN, so its own answer must stand.
    if (result[kMin].index < 0) return false;

    // OpenCV 5's arrays of one dimension have one index, and an element's size as their step.
    const bool isVector = call.height == 1 && call.step == static_cast<size_t>(type.bytes());
    const auto write = [&](const kernels::minmax::Extremum& found, double* value, int* indices) {
        if (value) *value = found.value;
        if (!indices) return;
        if (!isVector) *indices++ = static_cast<int>(found.index / call.width);
        *indices = static_cast<int>(found.index % call.width);
    };
    write(result[kMin], call.minVal, call.minIdx);
    write(result[kMax], call.maxVal, call.maxIdx);
    return true;
}

}  // namespace

bool search(const Threads& threads, const Search& call) {
    const bool isServed = trySearch(threads, call);
    count(isServed ? kSearch : kDeclinedSearch);
    return isServed;
}

}  // namespace xcore_hal
