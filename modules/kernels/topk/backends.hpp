// A checked search, as both back ends see it.
#pragma once

#include "base/ranking.hpp"
#include "topk/topk.hpp"

namespace xcore_kernels::topk {

enum Operand { kSrc, kValues, kIndices, kOperands };

// The views have one channel, and the outputs do not overlap.
struct Job {
    Ranking ranking;
    int k, axis;
    ArrayView views[kOperands];

    int64_t length() const { return views[kSrc].shape[axis]; }
    int64_t step(Operand operand) const {
        return views[operand].empty() ? 0 : views[operand].strides[axis];
    }
    // The first element of each slice.
    ArrayView starts(Operand operand) const {
        ArrayView view = views[operand];
        view.shape[axis] = 1;
        return view;
    }
    bool clobbersSource() const {
        const auto clobbers = [&](Operand output) {
            return !views[output].empty() && mayOverlap(views[kSrc], views[output]);
        };
        return clobbers(kValues) || clobbers(kIndices);
    }
};

Path runOnCpu(const Context& context, Job& job);
std::optional<Path> runOnOpenCl(const Context& context, const Job& job);

}  // namespace xcore_kernels::topk
