// Shares sigmoid and scaleExp among threads.
#include "base/cache.hpp"
#include "base/copy.hpp"
#include "base/runs.hpp"
#include "softmax/backends.hpp"
#include "softmax/cpu/work.hpp"

namespace xcore_kernels::softmax::cpu {
namespace {

template <class T>
Path mapAs(const Context& context, const Plan& plan, const RunLayout& layout) {
    const Kernels<T>& kernels = activeKernels<T>();
    const bool scales = plan.function == Function::ScaleExp;
    const Scaling scaling = scales ? scalingFor(plan.scale, plan.dstType.depth) : Scaling{};
    const int channels = plan.dstType.channels;
    const Team team(context, workOf(kernels, layout.elements() * channels, layout.runs));
    team.forEachBlock(layout.elements(), kCacheLineBytes, [&](Range elements) {
        forEachRun<2>(layout, elements, [&](const auto& run) {
            const T* src = run.template as<T>(0);
            T* dst = run.template as<T>(1);
            scales ? kernels.scaleExp(src, dst, run.length * channels, scaling)
                   : kernels.sigmoid(src, dst, run.length * channels);
        });
    });
    return {"cpu", "elements", kernels.target};
}

}  // namespace

std::optional<Path> mapElements(const Context& context, const Plan& plan, const ArrayView& src,
                                const ArrayView& dst) {
    const StagedInput input = unaliased(src, dst);
    const RunLayout layout{&input.view(), &dst};
    return plan.dstType.depth == Depth::F32 ? mapAs<float>(context, plan, layout)
                                            : mapAs<double>(context, plan, layout);
}

}  // namespace xcore_kernels::softmax::cpu
