// Host code of split/*.cl: 32F products on tensor cores.
#include <algorithm>

#include "gemm/opencl/gpu.hpp"
#include "gemm/opencl/trial.hpp"
#include "gemm_split_emulation.cl.hpp"
#include "gemm_split_mma.cl.hpp"
#include "gemm_split_pack.cl.hpp"
#include "gemm_split_wgmma.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

constexpr int kBlock = kSplitDepth;
constexpr int kBlockBytes = 131 * 128;  // two planes and a header, in whole cache lines
constexpr int kPackGroupSize = 256;

int64_t packedBytes(int64_t rows, int64_t k) {
    return rows / kBlock * divideUp(k, kBlock) * kBlockBytes;
}

// The low half of a small value is subnormal, and leaves an error of up to 2^-25. Each factor may
// spend `allowance` eps of the contract's K + 16 on that: doc/tensor-cores.md has the sum. Below
// the second limit the high half is nearly subnormal too, and the instructions truncate more.
float leastScaled(int64_t k) {
    const float allowance = std::max(1.0F, 0.45F * static_cast<float>(k - 44));
    return std::max(0.25F / allowance, 0x1p-12F);
}

bool usesWgmma(const Job& job) {
    return job.tuning.instructions == ocl::Instructions::Hopper && !job.emulates();
}

// Two blocks of sums need more than an even share of the registers, and only a whole 128 work-items
// can give theirs up.
int feedersOf(const ocl::GroupTile& tile) {
    return tile.rows * tile.cols > 2 * kBlock * kBlock ? 128 : 32;
}

ocl::ProgramId programFor(const Job& job, const ocl::GroupTile& tile) {
    const char* source = usesWgmma(job)   ? kGemmSplitWgmmaSource
                         : job.emulates() ? kGemmSplitEmulationSource
                                          : kGemmSplitMmaSource;
    ocl::ProgramId program = job.program(source, {{"BLOCK_BYTES", kBlockBytes},
                                                  {"ROWS", tile.rows},
                                                  {"COLS", tile.cols},
                                                  {"ITEM_COLS", tile.itemCols},
                                                  {"EMULATES", job.emulates()}});
    if (usesWgmma(job)) {
        program.define("STAGES", tile.depth / kBlock)
            .define("FEEDERS", feedersOf(tile))
            .needsSm90a = true;
    } else {
        job.limitRegisters(program, tile);
    }
    return program;
}

class SplitRoute {
public:
    SplitRoute(const Job& job, const ocl::GroupTile& tile, const ocl::ProgramId& program)
        : job_(job),
          tile_(tile),
          pack_(job.launcher.kernel(
              job.program(kGemmSplitPackSource,
                          {{"BLOCK_BYTES", kBlockBytes}, {"GROUP_SIZE", kPackGroupSize}}),
              "packFactors", kPackGroupSize)),
          multiply_(
              job.launcher.kernel(program, "multiplyBlocks",
                                  tile.workItems() + (usesWgmma(job) ? feedersOf(tile) : 0))) {}

    // In blocks of the output whose factors fit the scratch. The first is the largest.
    void run(const DeviceProduct& product, Slices slices) const {
        const int64_t rows = blockSide(tile_.rows, product), cols = blockSide(tile_.cols, product);
        for (int64_t row = 0; row < product.m; row += rows) {
            for (int64_t col = 0; col < product.n; col += cols) {
                const DeviceProduct block = product.block({row, std::min(rows, product.m - row)},
                                                          {col, std::min(cols, product.n - col)});
                runBlock(block, slices, col == 0);
            }
        }
    }

private:
    int64_t blockSide(int tileSide, const DeviceProduct& product) const {
        const int64_t tiles = job_.blockBytes() / packedBytes(tileSide, product.k);
        return std::max<int64_t>(tiles, 1) * tileSide / product.parts;
    }

    cl_mem scratch(ScratchSlot slot, int64_t rows, int64_t k) const {
        return static_cast<cl_mem>(job_.launcher.scratch(slot, packedBytes(rows, k)).buffer);
    }

    void runBlock(const DeviceProduct& block, Slices slices, bool packsA) const {
        const int64_t rows = roundUp(block.m * block.parts, tile_.rows);
        const int64_t cols = roundUp(block.n * block.parts, tile_.cols);
        cl_mem a = scratch(kPackedA, rows, block.k), b = scratch(kPackedB, cols, block.k);
        const int64_t aPanels = packsA ? rows / kBlock : 0;
        ocl::Arguments packing = job_.argumentsFor(pack_, block);
        packing.add(a).add(b).add(static_cast<cl_uint>(aPanels)).add(leastScaled(block.k));
        job_.launcher.launch(packing, (aPanels + cols / kBlock) * divideUp(block.k, kBlock));

        // A work-group with a ring stays for several tiles, and fetches one as it finishes another.
        const int64_t tiles = tilesOf(block, tile_);
        const int64_t resident = int64_t{tile_.residents} * job_.launcher.device().computeUnits;
        const int64_t groups = tile_.depth > kBlock ? std::min(tiles, resident) : tiles;
        job_.runSliced(block, slices, [&](const DeviceProduct& target) {
            ocl::Arguments arguments = job_.argumentsFor(multiply_, target);
            arguments.add(slices.depth).add(a).add(b).add(static_cast<cl_uint>(tiles));
            job_.launcher.launch(arguments, groups, slices.count);
        });
    }

    const Job& job_;
    const ocl::GroupTile& tile_;
    ocl::Kernel pack_, multiply_;
};

}  // namespace

bool fitsSplitTiles(const Job& job, const ocl::GroupTile& tile, int64_t k) {
    return packedBytes(std::max(tile.rows, tile.cols), k) <= job.launcher.device().scratchLimit;
}

void multiplyInSplitTiles(const Job& job, const DeviceProduct& product, const GpuMethod& method) {
    const ocl::GroupTile& tile = *method.tile;
    const ocl::ProgramId program = programFor(job, tile);
    const SplitRoute route(job, tile, program);
    requireTrial(job, program, tile.route, [&](const Job& by, const DeviceProduct& known) {
        SplitRoute(by, tile, program).run(known, Slices::of(known.k, 1, kBlock));
    });
    route.run(product, method.slices);
}

}  // namespace xcore_kernels::gemm::opencl
