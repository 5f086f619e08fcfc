// Picks the route of a search, and shares it among threads.
#include <algorithm>
#include <optional>

#include "base/copy.hpp"
#include "base/parallel.hpp"
#include "base/runs.hpp"
#include "base/scratch.hpp"
#include "topk/kernels.hpp"

namespace xcore_kernels::topk {
namespace {

RunLayout layoutOf(const Job& job) {
    const ArrayView src = job.starts(kSrc), values = job.starts(kValues),
                    indices = job.starts(kIndices);
    return {&src, &values, &indices};
}

// Points the job at a copy of its source, with the axis innermost.
void copyAsRows(const Context& context, Job& job, void* memory) {
    ArrayView& src = job.views[kSrc];
    ArrayView copy = gaplessLike(job.starts(kSrc));
    for (int axis = 0; axis < copy.dims; ++axis) copy.strides[axis] *= job.length();
    copy.shape[job.axis] = job.length();
    copy.strides[job.axis] = src.type.bytes();
    copy.host = memory;
    copyElements(context, src, copy);
    src = copy;
}

class Search {
public:
    Search(const Context& context, const Job& job, const RunLayout& layout)
        : job_(job),
          layout_(layout),
          kernels_(activeKernels(job.ranking)),
          team_(context, work()) {}

    Path inLanes(bool isColumns) const {
        return isColumns ? share(kernels_.columns, 16, "columns")
                         : share(kernels_.shortRows, 16, "shortrows");
    }

    Path inRows() const {
        const bool areFew = team_.size() > 1 && layout_.elements() < 2 * team_.size();
        const int64_t parts = areFew ? std::min(team_.taskCount(), job_.length() / job_.k / 4) : 1;
        return parts > 1 ? inParts(parts) : share(kernels_.rows, 1, "rows");
    }

private:
    static constexpr int64_t kEntryBytes = sizeof(Ranked);

    Team::Work work() const {
        const int64_t elements = layout_.elements() * job_.length();
        Team::Work work = Team::sweeping(elements * job_.views[kSrc].type.bytes(), 0);
        work.cycles += static_cast<double>(elements) / 8 +
                       4.0 * static_cast<double>(layout_.elements() * job_.k);
        return work;
    }

    Path share(decltype(Kernels::rows) kernel, int64_t unit, const char* route) const {
        team_.forEachBlock(layout_.elements(), unit, [&](Range part) {
            forEachGroup(part, [&](const Slices& slices) { kernel(job_.ranking, slices); });
        });
        return {"cpu", route, kernels_.target};
    }

    // Threads share each row.
    Path inParts(int64_t parts) const {
        const int64_t k = job_.k, room = roomFor(k);
        const Scratch memory(Scratch::kPartials, parts * room * kEntryBytes);
        auto* const lists = memory.as<Ranked>();
        forEachGroup({0, layout_.elements()}, [&](const Slices& slices) {
            for (int64_t slice = 0; slice < slices.count; ++slice) {
                team_.forEach(parts, [&](int64_t part) {
                    const int64_t begin = slices.length * part / parts,
                                  end = slices.length * (part + 1) / parts;
                    kernels_.collect(job_.ranking, slices.src.at(slice, 0), {begin, end - begin}, k,
                                     lists + part * room);
                });
                for (int64_t part = 1; part < parts; ++part) {
                    std::copy_n(lists + part * room, k, lists + k);
                    std::inplace_merge(lists, lists + k, lists + 2 * k);
                }
                kernels_.write(slices, slice, lists);
            }
        });
        return {"cpu", "longrows", kernels_.target};
    }

    template <class Visit>
    void forEachGroup(Range part, const Visit& visit) const {
        RunCursor<kOperands> cursor(layout_, part.begin);
        const bool hasRuns = layout_.length > 1;
        for (int64_t left = part.size; left > 0;) {
            const auto block = cursor.take(hasRuns ? std::min(left, layout_.length) : left);
            const auto array = [&](Operand operand) {
                return Slices::Array{block.starts[operand],
                                     hasRuns ? layout_.elementBytes[operand] : block.steps[operand],
                                     job_.step(operand)};
            };
            visit(Slices{array(kSrc), array(kValues), array(kIndices), block.elements(),
                         job_.length(), job_.k});
            left -= block.elements();
        }
    }

    const Job& job_;
    const RunLayout& layout_;
    Kernels kernels_;
    Team team_;
};

}  // namespace

Path runOnCpu(const Context& context, Job& job) {
    const bool fitsLanes = job.k <= tuning::kMaxLaneK;
    const bool isClobbered = job.clobbersSource();
    RunLayout layout = layoutOf(job);
    if (fitsLanes && !isClobbered && layout.length >= tuning::kMinColumns)
        return Search(context, job, layout).inLanes(true);

    std::optional<Scratch> copy;
    if (isClobbered || (job.length() > 1 && job.step(kSrc) != job.views[kSrc].type.bytes())) {
        copyAsRows(context, job,
                   copy.emplace(Scratch::kOverlap, job.views[kSrc].bytes()).as<void>());
        layout = layoutOf(job);
    }
    const bool areShort =
        job.length() <= (job.k == 1 ? tuning::kMaxShortRowForOne : tuning::kMaxShortRow) &&
        std::max(layout.length, layout.shape[0]) >= tuning::kMinShortRows;
    const Search search(context, job, layout);
    return fitsLanes && areShort ? search.inLanes(false) : search.inRows();
}

}  // namespace xcore_kernels::topk
