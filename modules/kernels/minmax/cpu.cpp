// Shares a search among threads.
#include <algorithm>
#include <numeric>
#include <vector>

#include "base/cache.hpp"
#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "minmax/backends.hpp"
#include "minmax/kernels.hpp"

namespace xcore_kernels::minmax {
namespace {

class Search {
public:
    Search(const Context& context, const Request& request, const Inputs& inputs)
        : context_(context),
          job_{{&inputs.src, &inputs.mask}, inputs.src.type.depth, request},
          kernels_(kernelsFor(job_.depth, !inputs.mask.empty(),
                              (request.flags & kSkipInfinities) != 0)) {}

    const char* target() const { return kernels_.target; }

    Summary summarize() const {
        const int64_t total = job_.layout.elements();
        const Team team(context_, workOf(total));
        if (team.size() == 1) return kernels_.summarize(job_, {0, total});

        const int64_t length = team.blockLength(total, kCacheLineBytes);
        const int64_t parts = divideUp(total, length);
        const Scratch scratch(Scratch::kPartials, parts * static_cast<int64_t>(sizeof(Summary)));
        auto* const summaries = scratch.as<Summary>();
        team.forEach(parts, [&](int64_t part) {
            summaries[part] = kernels_.summarize(job_, blockOf(total, length, part));
        });
        return merge(job_.depth, summaries, parts);
    }

    // Counts first, so that each part can then write straight to its place in the one list.
    int64_t listTies(Side side, const Candidate& best, int64_t columns) const {
        const int64_t total = best.end - best.first;
        const Team team(context_, workOf(total));
        const int64_t length = team.blockLength(total, kCacheLineBytes);
        const int64_t parts = divideUp(total, length);
        const auto elementsOf = [&](int64_t part) {
            const Range block = blockOf(total, length, part);
            return Range{best.first + block.begin, block.size};
        };
        std::vector<int64_t> starts(parts + 1);
        team.forEach(parts, [&](int64_t part) {
            starts[part + 1] = kernels_.count(job_, elementsOf(part), best.bits);
        });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());

        const int64_t listed = std::min(starts.back(), job_.request.maxLocations);
        if (listed == 0) return starts.back();
        Location* const locations = job_.request.list(side, listed);
        const auto listingParts =
            std::lower_bound(starts.begin(), starts.end(), listed) - starts.begin();
        team.forEach(listingParts, [&](int64_t part) {
            const int64_t size = std::min(starts[part + 1], listed) - starts[part];
            if (size == 0) return;
            kernels_.list(job_, elementsOf(part), best.bits,
                          {locations + starts[part], size, columns});
        });
        return starts.back();
    }

private:
    Team::Work workOf(int64_t elements) const {
        const RunLayout& layout = job_.layout;
        return Team::sweeping(elements * (layout.elementBytes[0] + layout.elementBytes[1]),
                              layout.runs == 1 ? 1 : elements / layout.length);
    }

    const Context& context_;
    Job job_;
    Kernels kernels_;
};

}  // namespace

std::optional<Path> runOnCpu(const Context& context, const Request& request, const Inputs& inputs,
                             Result& result) {
    const Search search(context, request, inputs);
    const Summary summary = search.summarize();
    report(inputs.src.type.depth, summary, result);
    if (request.list && summary[kMin].exists()) {
        for (const Side side : kSides) {
            result[side].count =
                search.listTies(side, summary[side], inputs.src.shape[inputs.src.dims - 1]);
        }
    }
    return Path{"cpu", routeOf(request), search.target()};
}

}  // namespace xcore_kernels::minmax
