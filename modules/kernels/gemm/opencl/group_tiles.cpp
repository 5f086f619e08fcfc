// Host code of group_tiles.cl.
#include "gemm/opencl/gpu.hpp"
#include "gemm/opencl/trial.hpp"
#include "gemm_group_tiles.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

int mmaRows(const Job& job, const ocl::GroupTile& tile) {
    if (!tile.usesTensorCores || job.emulates()) return 0;
    return job.tuning.tensorCores == ocl::TensorCores::Hopper ? 16 : 8;
}

ocl::Kernel kernelFor(const Job& job, const ocl::GroupTile& tile, const ocl::ProgramId& program) {
    return job.launcher.kernel(program, "multiplyGroupTiles", tile.workItems());
}

void multiply(const Job& job, const ocl::Kernel& kernel, const DeviceProduct& product,
              const GpuMethod& method) {
    job.runSliced(product, method.slices, [&](const DeviceProduct& target) {
        job.launcher.launch(job.argumentsFor(kernel, target).add(method.slices.depth),
                            tilesOf(product, *method.tile), method.slices.count);
    });
}

}  // namespace

void multiplyInGroupTiles(const Job& job, const DeviceProduct& product, const GpuMethod& method) {
    const ocl::GroupTile& tile = *method.tile;
    ocl::ProgramId program =
        job.program(kGemmGroupTilesSource, {{"ROWS", tile.rows},
                                            {"COLS", tile.cols},
                                            {"DEPTH", tile.depth},
                                            {"ITEM_ROWS", tile.itemRows},
                                            {"ITEM_COLS", tile.itemCols},
                                            {"MMA_LAYOUT", tile.usesTensorCores},
                                            {"MMA_ROWS", mmaRows(job, tile)}});
    job.limitRegisters(program, tile);
    const ocl::Kernel kernel = kernelFor(job, tile, program);
    if (tile.usesTensorCores) {
        requireTrial(job, program, tile.route, [&](const Job& by, const DeviceProduct& known) {
            multiply(by, kernelFor(by, tile, program), known,
                     {&tile, Slices::of(known.k, 1), false});
        });
    }
    multiply(job, kernel, product, method);
}

}  // namespace xcore_kernels::gemm::opencl
