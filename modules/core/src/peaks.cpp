#include "peaks/peaks.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {

static_assert(int{PEAKS_SKIP_INF} == int{kernels::peaks::kSkipInfinities} &&
              int{PEAKS_MINIMA} == int{kernels::peaks::kMinima});

Peaks findPeaks(InputArray src, int maxPeaks, double threshold, double minDistance, InputArray mask,
                int flags) {
    Peaks result;
    translatingErrors("xcore::findPeaks", [&] {
        const kernels::peaks::Request request{maxPeaks, threshold, minDistance, flags};
        kernels::peaks::Inputs inputs;
        Input source("src", src, inputs.src), selection("mask", mask, inputs.mask);
        kernels::peaks::check(inputs, request);
        std::vector<kernels::peaks::Peak> found;
        computeReduction({&source, &selection}, [&](const kernels::Context& context) {
            return kernels::peaks::run(context, request, inputs, found);
        });
        result.locations.reserve(found.size());
        result.values.reserve(found.size());
        for (const kernels::peaks::Peak& peak : found) {
            result.locations.emplace_back(peak.x, peak.y);
            result.values.push_back(peak.value);
        }
    });
    return result;
}

}  // namespace cv::xcore
