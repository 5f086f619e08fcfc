// Host code of group_tiles.cl.
#include "gemm/opencl/job.hpp"
#include "gemm_group_tiles.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

int64_t groupsFor(const DeviceProduct& product, const ocl::GroupTile& tile) {
    return divideUp(product.m * product.parts, tile.side) *
           divideUp(product.n * product.parts, tile.side);
}

// A large tile reuses its loads more, but pays only if the tiles are mostly full and, with k
// split if need be, fill the device.
bool prefersLarge(const Job& job, const DeviceProduct& product, const ocl::GroupTile& large) {
    constexpr int64_t kWorthwhileDepth = 512;
    const auto area = [&](const ocl::GroupTile& tile) {
        return groupsFor(product, tile) * tile.side * tile.side;
    };
    return area(large) < 2 * area(job.tuning.small) &&
           2 * groupsFor(product, large) * divideUp(product.k, kWorthwhileDepth) >=
               job.tuning.wantedGroups;
}

}  // namespace

Path multiplyInGroupTiles(const Job& job, const DeviceProduct& product) {
    const ocl::GroupTile& large =
        job.scalarBytes == sizeof(double) ? job.tuning.largeDouble : job.tuning.largeFloat;
    const bool isLarge =
        job.overrides.route ? job.overrides.forces("large") : prefersLarge(job, product, large);
    const ocl::GroupTile& tile = isLarge ? large : job.tuning.small;
    const ocl::Kernel kernel = job.launcher.kernel(
        job.program(kGemmGroupTilesSource,
                    {{"SIDE", tile.side}, {"DEPTH", tile.depth}, {"ITEM_SIDE", tile.itemSide}}),
        "multiplyGroupTiles", tile.workItems());

    const int64_t groups = groupsFor(product, tile);
    return job.runSliced(isLarge ? "large" : "small", product, groups,
                         [&](const DeviceProduct& target, Slices slices) {
                             job.launcher.launch(job.argumentsFor(kernel, target).add(slices.depth),
                                                 groups, slices.count);
                         });
}

}  // namespace xcore_kernels::gemm::opencl
