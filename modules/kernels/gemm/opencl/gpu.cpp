// Chooses a tile and the slices of k, as the pair with the least estimated time.
#include "gemm/opencl/gpu.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace xcore_kernels::gemm::opencl {
namespace {

// Estimates for an H100, in nanoseconds. On another GPU only their proportions matter.
constexpr double kLaunchTime = 2500;
constexpr double kPackedScalarTime = 0.003;
constexpr double kPartialByteTime = 0.0008;
constexpr double kSliceTime = 20;

constexpr int64_t kMinSliceDepth = 32;

bool splitsFloats(const Job& job, const ocl::GroupTile& tile) {
    return tile.isSpecial && job.hasTensorCores() && !job.isDouble();
}

// Other cards have the 64F instructions too, but run them no faster than plain arithmetic.
bool hasFastDoubleTensors(const Job& job) {
    const int capability = job.launcher.device().computeCapability;
    return capability == 80 || capability == 90 || job.emulates();
}

bool isUsable(const Job& job, const ocl::GroupTile& tile, int64_t k) {
    if (!tile.isSpecial || !job.hasTensorCores()) return true;
    return job.isDouble() ? hasFastDoubleTensors(job) : fitsSplitTiles(job, tile, k);
}

class Chooser {
public:
    Chooser(const Job& job, const Shape& shape)
        : job_(job),
          shape_(shape),
          // A CPU that stands in for a GPU makes a GPU's choices.
          units_(job.launcher.device().isCpu ? job.tuning.wantedGroups
                                             : job.launcher.device().computeUnits) {}

    void consider(const ocl::GroupTile& tile) {
        const bool turns = tile.rows * 4 <= tile.cols && shape_.n < shape_.m;
        const int64_t tiles = tilesOf(turns ? shape_.transposed() : shape_, tile);
        const int64_t forced = job_.overrides.slices;
        const int64_t most = std::min(shape_.k / kMinSliceDepth,
                                      job_.launcher.device().scratchLimit / outputBytes());
        int64_t tried = 0;
        for (const int groupsOnUnit :
             {0, 1, tile.residents, 2 * tile.residents, 4 * tile.residents}) {
            const int64_t count =
                forced > 0 ? forced
                           : std::max<int64_t>(std::min(groupsOnUnit * units_ / tiles, most), 1);
            if (count == std::exchange(tried, count)) continue;
            const GpuMethod method{
                &tile, Slices::of(shape_.k, count, splitsFloats(job_, tile) ? kSplitDepth : 16),
                turns};
            const double time = timeOf(method, tiles);
            if (time >= bestTime_) continue;
            bestTime_ = time;
            best_ = method;
        }
    }

    const GpuMethod& best() const { return best_; }

private:
    int64_t outputBytes() const { return shape_.m * shape_.n * shape_.parts * job_.scalarBytes; }

    double timeOf(const GpuMethod& method, int64_t tiles) const {
        const ocl::GroupTile& tile = *method.tile;
        const auto real = [](int64_t value) { return static_cast<double>(value); };
        const int64_t onUnit = divideUp(tiles * method.slices.count, units_);
        const double waves = real(divideUp(onUnit, tile.residents));
        const double step =
            std::max(real(onUnit) * tile.times.sharedStep, waves * tile.times.loneStep);
        double time = real(method.slices.depth) * step + waves * tile.times.ends;
        if (splitsFloats(job_, tile)) {
            const int64_t lines = roundUp(shape_.m * shape_.parts, tile.rows) +
                                  roundUp(shape_.n * shape_.parts, tile.cols);
            time += kLaunchTime + real(lines * roundUp(shape_.k, kSplitDepth)) * kPackedScalarTime;
        }
        if (method.slices.count > 1)
            time += kLaunchTime + real(method.slices.count) *
                                      (real(outputBytes()) * kPartialByteTime + kSliceTime);
        return time;
    }

    const Job& job_;
    Shape shape_;
    int64_t units_;
    GpuMethod best_{};
    double bestTime_ = std::numeric_limits<double>::infinity();
};

GpuMethod chooseMethod(const Job& job, const Shape& shape) {
    const auto& tiles = job.isDouble() ? job.tuning.doubleTiles : job.tuning.floatTiles;
    const auto isForced = [&](const ocl::GroupTile& tile) {
        return job.overrides.forces(tile.route) && isUsable(job, tile, shape.k);
    };
    const bool forces = std::any_of(tiles.begin(), tiles.end(), isForced);
    Chooser chooser(job, shape);
    for (const ocl::GroupTile& tile : tiles) {
        if (forces ? isForced(tile) : isUsable(job, tile, shape.k)) chooser.consider(tile);
    }
    return chooser.best();
}

}  // namespace

Path multiplyOnGpu(const Job& job, const DeviceProduct& product) {
    const GpuMethod method = chooseMethod(job, product.shape());
    const auto multiply =
        splitsFloats(job, *method.tile) ? multiplyInSplitTiles : multiplyInGroupTiles;
    multiply(job, method.turns ? product.transposed() : product, method);
    return job.path(method.tile->route, method.slices);
}

}  // namespace xcore_kernels::gemm::opencl
