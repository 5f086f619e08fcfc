#include "gemm/opencl/job.hpp"

#include <algorithm>

#include "gemm_finish.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

constexpr int64_t kMinSliceDepth = 128;

Slices slicesFor(const Job& job, const DeviceProduct& product, int64_t groups) {
    int64_t count = std::min(job.tuning.wantedGroups / groups, product.k / kMinSliceDepth);
    if (job.overrides.slices > 0) count = job.overrides.slices;
    return Slices::of(product.k, std::max<int64_t>(count, 1));
}

}  // namespace

ocl::ProgramId Job::program(const char* source, Macros macros) const {
    ocl::ProgramId id{source};
    id.define("DOUBLE", isDouble());
    for (const auto& [name, value] : macros) id.define(name, value);
    return id;
}

ocl::Arguments Job::argumentsFor(const ocl::Kernel& kernel, const DeviceProduct& product) const {
    ocl::Arguments arguments(kernel);
    arguments.add(product.m).add(product.n).add(product.k).add<cl_int>(product.parts - 1);
    for (const auto& matrix : {product.a, product.b, product.c, product.d}) {
        arguments.add(static_cast<cl_mem>(matrix.data.buffer)).add(matrix.data.offset);
        arguments.add(matrix.rowStep).add(matrix.colStep);
    }
    return arguments.addReal(product.alpha, isDouble()).addReal(product.beta, isDouble());
}

void Job::finish(DeviceProduct product, ocl::DevicePointer sums, int64_t count) const {
    const int groupSize = tuning.elementGroupSize;
    const ocl::Kernel kernel =
        launcher.kernel(program(kGemmFinishSource, {}), "finishSums", groupSize);
    product.a = product.outputAt(sums);
    product.b = {};
    product.k = count;
    launcher.launch(argumentsFor(kernel, product),
                    divideUp(product.m * product.n * product.parts, groupSize));
}

Path Job::runSliced(const char* route, const DeviceProduct& product, int64_t groups,
                    const std::function<void(const DeviceProduct&, Slices)>& launch) const {
    const Slices slices = slicesFor(*this, product, groups);
    if (slices.count == 1) {
        launch(product, slices);
    } else {
        const ocl::DevicePointer sums = launcher.scratch(
            kPartialSums, slices.count * product.m * product.n * product.parts * scalarBytes);
        launch(product.slice({0, product.k}, product.outputAt(sums)), slices);
        finish(product, sums, slices.count);
    }
    return {"opencl", route, tuning.name, slices.count > 1};
}

}  // namespace xcore_kernels::gemm::opencl
