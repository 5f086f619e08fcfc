// Launches elements.cl.
#include "exp_elements.cl.hpp"
#include "softmax/backends.hpp"
#include "softmax/extended.hpp"
#include "softmax/opencl/program.hpp"

namespace xcore_kernels::softmax::opencl {

std::optional<Path> mapElements(const Context& context, const Plan& plan, const ArrayView& src,
                                const ArrayView& dst) {
    return ocl::sweepOnDevice(
        context, {&dst, &src}, [&](ocl::Launcher& launcher, const ocl::SweepShape& shape) {
            ArrayView from = ocl::unaliased(launcher, shape, 0, src, dst), to = dst;
            spreadChannels(from);
            spreadChannels(to);
            const ocl::Sweep sweep(launcher, shape, ocl::Sweep::Purpose::Map, {&from, &to});
            const Depth depth = dst.type.depth;
            const Scaling scaling = scalingFor(plan.scale, depth);
            ocl::Arguments arguments =
                sweep.prepare(expProgram(kExpElementsSource, depth), "mapElements");
            arguments.add<cl_int>(plan.function == Function::Sigmoid);
            for (const double value :
                 {scaling.pivot, scaling.low, scaling.high, scaling.rounder, scaling.factor}) {
                arguments.addReal(value, depth == Depth::F64);
            }
            sweep.launch(arguments);
            return "elements";
        });
}

}  // namespace xcore_kernels::softmax::opencl
