// The routes of GPUs, where a work-group computes a tile.
#pragma once

#include "gemm/opencl/job.hpp"

namespace xcore_kernels::gemm::opencl {

constexpr int kSplitDepth = 64;  // the steps of k that a split product takes at a time

// All that fixes the bits of a result. It follows from the shape and the device alone.
struct GpuMethod {
    const ocl::GroupTile* tile;
    Slices slices;
    bool turns;  // computes the transposed product
};

template <class Sized>
int64_t tilesOf(const Sized& product, const ocl::GroupTile& tile) {
    return divideUp(product.m * product.parts, tile.rows) *
           divideUp(product.n * product.parts, tile.cols);
}

void multiplyInGroupTiles(const Job& job, const DeviceProduct& product, const GpuMethod& method);
void multiplyInSplitTiles(const Job& job, const DeviceProduct& product, const GpuMethod& method);

// Whether scratch can hold a tile's rows and columns, packed.
bool fitsSplitTiles(const Job& job, const ocl::GroupTile& tile, int64_t k);

}  // namespace xcore_kernels::gemm::opencl
