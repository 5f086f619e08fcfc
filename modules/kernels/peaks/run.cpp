// Turns the threshold into a rank, and hands the search to the back end where its source lives.
#include <cmath>
#include <utility>

#include "base/copy.hpp"
#include "peaks/backends.hpp"

namespace xcore_kernels::peaks {
namespace {

std::optional<int64_t> leastRankPast(const Ranking& ranking, double threshold) {
    const auto passes = [&](int64_t rank) {
        return ranking.prefersLeast ? ranking.valueAt(rank) < threshold
                                    : ranking.valueAt(rank) > threshold;
    };
    int64_t failing = ranking.worst(), passing = ranking.limit;
    if (std::isnan(threshold) || passes(failing)) return failing;
    if (!passes(passing)) return std::nullopt;
    while (failing + 1 < passing) {
        const int64_t middle = (failing & passing) + ((failing ^ passing) >> 1);
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

ArrayView transposed(ArrayView view) {
    if (view.empty()) return view;
    std::swap(view.shape[0], view.shape[1]);
    std::swap(view.strides[0], view.strides[1]);
    return view;
}

bool hasGapsInRows(const ArrayView& view) {
    return !view.empty() && !view.onDevice() && view.shape[1] > 1 &&
           view.strides[1] != view.type.bytes();
}

}  // namespace

std::optional<Path> run(const Context& context, const Request& request, const Inputs& inputs,
                        std::vector<Peak>& found) {
    if (inputs.src.empty() || request.maxPeaks == 0) return kEmptyPath;
    // A column has the same peaks as a row, which is far quicker to scan.
    if (inputs.src.shape[1] == 1 && inputs.src.shape[0] > 1 && !inputs.src.onDevice()) {
        const auto path =
            run(context, request, {transposed(inputs.src), transposed(inputs.mask)}, found);
        for (Peak& peak : found) std::swap(peak.x, peak.y);
        return path;
    }
    const Ranking ranking(inputs.src.type.depth, (request.flags & kMinima) != 0,
                          (request.flags & kSkipInfinities) != 0);
    const std::optional<int64_t> leastRank = leastRankPast(ranking, request.threshold);
    if (!leastRank) return kEmptyPath;

    const StagedInput src(inputs.src, hasGapsInRows(inputs.src)),
        mask(inputs.mask, hasGapsInRows(inputs.mask));
    const Job job{{src.view(), mask.view()}, ranking, *leastRank};
    std::vector<Ranked> candidates;
    std::optional<Path> path;
    if (!inputs.src.onDevice()) {
        path = findOnCpu(context, job, candidates);
    } else {
#ifdef XCORE_WITH_OPENCL
        path = findOnOpenCl(context, job, candidates);
#endif
    }
    if (path) found = pick(job, request, candidates);
    return path;
}

}  // namespace xcore_kernels::peaks
