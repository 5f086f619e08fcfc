// Host code of batch.cl. Products that fill the device alone take gemm's routes, one by one.
#include <algorithm>

#include "gemm/opencl/job.hpp"
#include "gemm_batch.cl.hpp"
#include "ocl/sweep.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

// From here on, staging the factors repays a launch for each product.
constexpr double kMinSeparateOperations = 256.0 * 256 * 256;
// A work-item takes about as long over so many steps of k as a launch does.
constexpr int64_t kStepsInLaunch = 256;
constexpr int kRows = 4;

Path multiplyInOneLaunch(const Job& job, const Batch& batch, const DeviceProduct& first) {
    const int64_t width = first.n * first.parts;
    int lanes = 4;
    while (lanes < width && lanes * job.scalarBytes < job.tuning.vectorBytes) lanes *= 2;
    const ocl::SweepShape shape{
        job.tuning.elementGroupSize, static_cast<int>(lanes * job.scalarBytes), 1, 1, 1, 1};
    const ocl::Sweep matrices(job.launcher, shape, ocl::Sweep::Purpose::Locate,
                              {&batch.starts(0), &batch.starts(1), &batch.starts(2)});
    const bool hasRows = first.b.colStep == first.parts;
    const ocl::ProgramId program =
        job.program(kGemmBatchSource,
                    {{"ROWS", kRows}, {"IS_COMPLEX", first.parts - 1}, {"HAS_ROWS", hasRows}});
    const int64_t steps = (first.b.rowStep | first.d.rowStep) * job.scalarBytes;
    ocl::Arguments arguments = matrices.prepare(program, "multiplyBatch", steps);
    for (const int64_t value : {first.m, width, first.k, first.a.rowStep, first.a.colStep,
                                first.b.rowStep, first.b.colStep, first.d.rowStep})
        arguments.add(value);
    const int64_t items = batch.count() * divideUp(first.m, kRows) * divideUp(width, lanes);
    job.launcher.launch(arguments, divideUp(items, shape.groupSize));
    return {"opencl", "smallbatch", job.tuning.name};
}

template <class T>
Path multiplyAll(const Job& job, const Batch& batch) {
    const DeviceProduct first = batch.first<T, ocl::DevicePointer>();
    if (batch.count() == 1) return multiplyApart(job, first);
    const double operations =
        static_cast<double>(first.m * first.n) * static_cast<double>(std::max<int64_t>(first.k, 1));
    if (operations < kMinSeparateOperations && first.k < kStepsInLaunch * batch.count() &&
        !job.overrides.route)
        return multiplyInOneLaunch(job, batch, first);

    batch.forEachRun<T, ocl::DevicePointer>(
        {0, batch.count()}, [&](const DeviceProduct& product, const Repeats& repeats) {
            for (int64_t i = 0; i < repeats.count; ++i) multiplyApart(job, repeats.at(product, i));
        });
    return {"opencl", "batch", job.tuning.name};
}

}  // namespace

std::optional<Path> multiplyBatch(const Context& context, Batch& batch, Depth depth, bool waits) {
    ocl::Launcher launcher(context, waits);
    if (depth == Depth::F64 && !launcher.device().hasDouble) return std::nullopt;
    return launcher.onBestClass([&](const ocl::DeviceClass& tuning) {
        const Job job(launcher, tuning, context.overrides, depth);
        return batch.run(
            nullptr, launcher.scratch(kOutputCopy, batch.scratchBytes()).buffer,
            [&](const ArrayView& from, const ArrayView& to) {
                ocl::copyElements(launcher, tuning.sweep, from, to);
            },
            [&] {
                return job.isDouble() ? multiplyAll<double>(job, batch)
                                      : multiplyAll<float>(job, batch);
            });
    });
}

}  // namespace xcore_kernels::gemm::opencl
