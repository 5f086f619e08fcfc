// Turns the threshold into a rank, and hands the search to the back end where its source lives.
#include <algorithm>
#include <utility>

#include "base/copy.hpp"
#include "minmax/minmax.hpp"
#include "peaks/backends.hpp"

namespace xcore_kernels::peaks {
namespace {

// Everything is past a NaN.
bool isPast(const Request& request, double value) {
    return (request.flags & kMinima) != 0 ? !(value >= request.threshold)
                                          : !(value <= request.threshold);
}

std::optional<int64_t> leastRankPast(const Ranking& ranking, const Request& request) {
    const auto passes = [&](int64_t rank) { return isPast(request, ranking.valueAt(rank)); };
    int64_t failing = ranking.worst(), passing = ranking.limit;
    if (passes(failing)) return failing;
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

// The best peak is the first extreme.
std::optional<Path> findBest(const Context& context, const Request& request, const Inputs& inputs,
                             std::vector<Peak>& found) {
    static_assert(int{kSkipInfinities} == int{minmax::kSkipInfinities});
    const Side side = (request.flags & kMinima) != 0 ? kMin : kMax;
    minmax::Result result;
    const std::optional<Path> path =
        minmax::run(context, {request.flags & kSkipInfinities, true, {side == kMin, side == kMax}},
                    {inputs.src, inputs.mask}, result);
    const int64_t index = result[side].index, cols = inputs.src.shape[1];
    const double value = result[side].value + 0.0;  // -0 is given as 0
    if (path && index >= 0 && isPast(request, value))
        found.push_back(
            {static_cast<int32_t>(index % cols), static_cast<int32_t>(index / cols), value});
    return path;
}

// First among only as many candidates as the peaks could crowd out, since noise has millions. If
// plateaus use those up, it searches again.
template <class Find>
std::optional<Path> search(const Find& find, const Context& context, const Job& job,
                           const Request& request, std::vector<Peak>& found) {
    constexpr int64_t kAll = int64_t{1} << 62;
    const double crowded =
        (request.maxPeaks + 4.0) * (4 + request.minDistance * request.minDistance);
    for (int64_t wanted = std::min<double>(crowded, kAll);; wanted = kAll) {
        Candidates candidates{wanted};
        const std::optional<Path> path = find(context, job, candidates);
        if (!path) return path;
        std::vector<Peak> peaks = pick(job, request, candidates.list);
        if (!candidates.areAll && static_cast<int64_t>(peaks.size()) < request.maxPeaks) continue;
        found = std::move(peaks);
        return path;
    }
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
    const StagedInput src(inputs.src, hasGapsInRows(inputs.src)),
        mask(inputs.mask, hasGapsInRows(inputs.mask));
    if (request.maxPeaks == 1) return findBest(context, request, {src.view(), mask.view()}, found);

    const Ranking ranking(inputs.src.type.depth, (request.flags & kMinima) != 0,
                          (request.flags & kSkipInfinities) != 0);
    const std::optional<int64_t> leastRank = leastRankPast(ranking, request);
    if (!leastRank) return kEmptyPath;

    const Job job{{src.view(), mask.view()}, ranking, *leastRank};
    if (!inputs.src.onDevice()) return search(findOnCpu, context, job, request, found);
#ifdef XCORE_WITH_OPENCL
    return search(findOnOpenCl, context, job, request, found);
#else
    return std::nullopt;
#endif
}

}  // namespace xcore_kernels::peaks
