// Launches accumulate.cl.
#include "accumulate.cl.hpp"
#include "accumulate/backends.hpp"
#include "ocl/sweep.hpp"

namespace xcore_kernels::accumulate {
namespace {

void launch(ocl::Launcher& launcher, const ocl::SweepShape& shape, const Plan& plan,
            const Views& given) {
    const ArrayView& dst = given.dst;
    const ArrayView src = ocl::unaliased(launcher, shape, kSrc, given.src, dst);
    ArrayView views[] = {dst, src,
                         plan.operation == Operation::Square
                             ? src
                             : ocl::unaliased(launcher, shape, kFactor, given.factor, dst),
                         ocl::unaliased(launcher, shape, kMask, given.mask, dst)};
    if (given.mask.empty()) {
        for (ArrayView& view : views) spreadChannels(view);
    }
    const ocl::Sweep sweep(launcher, shape, ocl::Sweep::Purpose::Map,
                           {&views[kDst], &views[kSrc], &views[kFactor], &views[kMask]});

    const Depth depth = dst.type.depth;
    ocl::ProgramId program{kAccumulateSource};
    program.define("Src", ocl::typeName(given.src.type.depth)).define("Dst", ocl::typeName(depth));
    program.define("DST_BYTES", bytesOf(depth)).define("DstBits", ocl::integerName(bytesOf(depth)));
    program.define("DOUBLE", depth == Depth::F64).define("CHANNELS", views[kDst].type.channels);
    ocl::Arguments arguments = sweep.prepare(program, "accumulate");
    arguments.addReal(plan.keep, depth == Depth::F64).addReal(plan.weight, depth == Depth::F64);
    arguments.add<cl_int>(plan.shift).add<cl_int>(plan.createsDst);
    sweep.launch(arguments);
}

}  // namespace

std::optional<Path> runOnOpenCl(const Context& context, const Plan& plan, const Views& views) {
    return ocl::sweepOnDevice(context, {&views.dst, &views.src, &views.factor, &views.mask},
                              [&](ocl::Launcher& launcher, const ocl::SweepShape& shape) {
                                  launch(launcher, shape, plan, views);
                                  return views.route();
                              });
}

}  // namespace xcore_kernels::accumulate
