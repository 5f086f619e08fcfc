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
    const auto multiply = [&](const Job& by, const DeviceProduct& what, Slices slices) {
        const ocl::Kernel kernel =
            by.launcher.kernel(program, "multiplyGroupTiles", tile.workItems());
        by.runSliced(what, slices, [&](const DeviceProduct& target) {
            by.launcher.launch(by.argumentsFor(kernel, target).add(slices.depth),
                               tilesOf(what, tile), slices.count);
        });
    };
    if (tile.usesTensorCores) {
        requireTrial(job, program, tile.route, [&](const Job& by, const DeviceProduct& known) {
            multiply(by, known, Slices::of(known.k, 1));
        });
    }
    multiply(job, product, method.slices);
}

}  // namespace xcore_kernels::gemm::opencl
