// Picks the device class, and works round an output that overlaps an input.
#include "gemm/opencl/multiply.hpp"

#include "gemm/opencl/job.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

Path multiplyViaCopy(const Job& job, const DeviceProduct& product) {
    DeviceProduct apart = product;
    apart.d = product.outputAt(
        job.launcher.scratch(kOutputCopy, product.m * product.n * product.parts * job.scalarBytes));
    const Path path = multiplyApart(job, apart);
    job.finish(product.slice({0, 0}, product.d), apart.d.data, 1);
    return path;
}

}  // namespace

Path multiplyApart(const Job& job, const DeviceProduct& product) {
    if (product.k == 0) {
        job.finish(product, {}, 0);
        return {"opencl", "scale", job.tuning.name};
    }
    return job.tuning.isCpu() ? multiplyInRegisters(job, product) : multiplyOnGpu(job, product);
}

std::optional<Path> multiply(const Context& context, const DeviceProduct& product,
                             const Conditions& conditions) {
    ocl::Launcher launcher(context, conditions.waits);
    if (conditions.depth == Depth::F64 && !launcher.device().hasDouble) return std::nullopt;

    return launcher.onBestClass([&](const ocl::DeviceClass& tuning) {
        const Job job(launcher, tuning, context.overrides, conditions.depth);
        return conditions.clobbersInput ? multiplyViaCopy(job, product)
                                        : multiplyApart(job, product);
    });
}

}  // namespace xcore_kernels::gemm::opencl
