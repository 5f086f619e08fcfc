// Shares an accumulation among threads.
#include <cstring>

#include "accumulate/kernels.hpp"
#include "base/cache.hpp"
#include "base/copy.hpp"
#include "base/parallel.hpp"

namespace xcore_kernels::accumulate {
namespace {

HWY_NOINLINE std::optional<Path> runOnCopies(const Context& context, const Plan& plan,
                                             const Views& views) {
    const StagedInput src = unaliased(views.src, views.dst),
                      factor = unaliased(views.factor, views.dst),
                      mask = unaliased(views.mask, views.dst);
    return runOnCpu(context, plan, {views.dst, src.view(), factor.view(), mask.view()});
}

}  // namespace

std::optional<Path> runOnCpu(const Context& context, const Plan& plan, const Views& views) {
    if (isClobberedBy(views.src, views.dst) || isClobberedBy(views.factor, views.dst) ||
        isClobberedBy(views.mask, views.dst))
        return runOnCopies(context, plan, views);
    const ArrayView& factor = plan.operation == Operation::Square ? views.src : views.factor;
    const Job job{{&views.dst, &views.src, &factor, &views.mask}, plan};
    const RunLayout& layout = job.layout;
    if (plan.createsDst) std::memset(views.dst.host, 0, static_cast<size_t>(views.dst.bytes()));

    const Kernel kernel = kernelFor(views.src.type.depth, plan, !views.mask.empty());
    const RunLayout::PerOperand& bytes = layout.elementBytes;
    const int64_t each = bytes[kDst] + bytes[kSrc] + bytes[kFactor] + bytes[kMask];
    const Team team(context, Team::sweeping(layout.elements() * each, layout.runs));
    team.forEachBlock(layout.elements(), kCacheLineBytes,
                      [&](Range elements) { kernel.update(job, elements); });
    return Path{"cpu", views.route(), kernel.target};
}

}  // namespace xcore_kernels::accumulate
