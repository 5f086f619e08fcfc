// Host code of group_tiles.cl and subgroup_tiles.cl.
#include "gemm/opencl/gpu.hpp"
#include "gemm/opencl/trial.hpp"
#include "gemm_group_tiles.cl.hpp"
#include "gemm_subgroup_tiles.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

int mmaRows(const Job& job, const ocl::GroupTile& tile) {
    if (!tile.isSpecial || job.emulates()) return 0;
    return job.tuning.instructions == ocl::Instructions::Hopper ? 16 : 8;
}

ocl::ProgramId programFor(const Job& job, const ocl::GroupTile& tile) {
    const bool usesSubgroups = tile.isSpecial && !job.hasTensorCores();
    ocl::ProgramId program =
        job.program(usesSubgroups ? kGemmSubgroupTilesSource : kGemmGroupTilesSource,
                    {{"ROWS", tile.rows},
                     {"COLS", tile.cols},
                     {"ITEM_ROWS", tile.itemRows},
                     {"ITEM_COLS", tile.itemCols}});
    if (usesSubgroups) return program.define("EMULATES", job.emulates());
    program.define("DEPTH", tile.depth).define("MMA_LAYOUT", tile.isSpecial);
    job.limitRegisters(program.define("MMA_ROWS", mmaRows(job, tile)), tile);
    return program;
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
    const ocl::ProgramId program = programFor(job, tile);
    const ocl::Kernel kernel = kernelFor(job, tile, program);
    if (tile.isSpecial) {
        requireTrial(job, program, tile.route, [&](const Job& by, const DeviceProduct& known) {
            multiply(by, kernelFor(by, tile, program), known,
                     {&tile, Slices::of(known.k, 1), false});
        });
    }
    multiply(job, kernel, product, method);
}

}  // namespace xcore_kernels::gemm::opencl
