#include "peaks/peaks.hpp"

#include <climits>
#include <cmath>

#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

namespace peaks = kernels::peaks;

nb::object resultOf(const std::vector<peaks::Peak>& found) {
    const auto count = static_cast<int64_t>(found.size());
    int32_t* location = nullptr;
    double* value = nullptr;
    const nb::object locations = newList({{kernels::Depth::S32, 1}, {count, 2}}, location);
    const nb::object values = newList({{kernels::Depth::F64, 1}, {count}}, value);
    for (const peaks::Peak& peak : found) {
        *location++ = peak.x;
        *location++ = peak.y;
        *value++ = peak.value;
    }
    return XCORE_HELPER("_results", "Peaks")(locations, values);
}

nb::object findPeaks(nb::handle src, nb::handle maxPeaks, nb::handle threshold,
                     nb::handle minDistance, nb::handle mask, nb::handle flags) {
    return dispatch("findPeaks", {src}, [&](Call& call) {
        const peaks::Request request{
            maxPeaks.is_none() ? INT_MAX : integerOf("maxPeaks", maxPeaks),
            threshold.is_none() ? double{NAN} : realOf("threshold", threshold),
            realOf("minDistance", minDistance), integerOf("flags", flags)};
        peaks::Inputs inputs;
        call.read("src", src, inputs.src);
        call.readOptional("mask", mask, inputs.mask);
        matchShape(inputs.mask, inputs.src);
        for (ArrayView* view : {&inputs.src, &inputs.mask}) {
            if (view->dims == 1) insertAxis(*view, 0);
            matchAxes(*view, 2);
        }
        peaks::check(inputs, request);
        std::vector<peaks::Peak> found;
        call.run(static_cast<double>(inputs.src.elements()), [&](const kernels::Context& context) {
            return peaks::run(context, request, inputs, found);
        });
        return resultOf(found);
    });
}

}  // namespace

void addPeaks(nb::module_& module) {
    module.attr("PEAKS_SKIP_INF") = int{peaks::kSkipInfinities};
    module.attr("PEAKS_MINIMA") = int{peaks::kMinima};
    module.def(
        "findPeaks", findPeaks, required("src"), optional("maxPeaks", nb::none()),
        optional("threshold", nb::none()), optional("minDistance", 0), optional("mask", nb::none()),
        optional("flags", 0),
        nb::sig(
            "def findPeaks(src, maxPeaks=None, threshold=None, minDistance=0, mask=None, flags=0)"),
        R"(Returns the Peaks of a matrix, best first: its local maxima above the threshold.

With PEAKS_MINIMA they are its local minima below it. A plateau counts once, at its first element.
A peak nearer than minDistance to a better one that was kept is dropped. NaN and masked elements
are left out, and with PEAKS_SKIP_INF infinities too. A 1-D array is one row.)");
}

}  // namespace xcore_python
