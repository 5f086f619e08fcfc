#include "gemm/opencl/job.hpp"

#include <string>

#include "gemm_finish.cl.hpp"

namespace xcore_kernels::gemm::opencl {

ocl::ProgramId Job::program(const char* source, Macros macros) const {
    ocl::ProgramId id{source};
    id.define("DOUBLE", isDouble());
    for (const auto& [name, value] : macros) id.define(name, value);
    return id;
}

void Job::limitRegisters(ocl::ProgramId& program, const ocl::GroupTile& tile) const {
    constexpr int kOnUnit = 65536, kMost = 255;
    const int share = kOnUnit / (tile.residents * tile.workItems()) / 8 * 8;
    if (launcher.device().computeCapability > 0 && share < kMost)
        program.options += " -D LIMITS_REGISTERS -cl-nv-maxrregcount=" + std::to_string(share);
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

void Job::runSliced(const DeviceProduct& product, Slices slices,
                    const std::function<void(const DeviceProduct&)>& launch) const {
    if (slices.count == 1) return launch(product);
    const ocl::DevicePointer sums = launcher.scratch(
        kPartialSums, slices.count * product.m * product.n * product.parts * scalarBytes);
    launch(product.slice({0, product.k}, product.outputAt(sums)));
    finish(product, sums, slices.count);
}

}  // namespace xcore_kernels::gemm::opencl
