// Host code of register_tiles.cl and dots.cl, the routes of CPU devices.
#include <algorithm>

#include "gemm/opencl/job.hpp"
#include "gemm_dots.cl.hpp"
#include "gemm_pack.cl.hpp"
#include "gemm_register_tiles.cl.hpp"

namespace xcore_kernels::gemm::opencl {
namespace {

using Layout = Shape::Layout;

constexpr int kItemTiles = 8;
constexpr int kItemCols = 64;
constexpr int kPackSteps = 16;
constexpr int kPackWidth = 4096;
constexpr int64_t kMaxUnpackedRows = 64;
constexpr int64_t kMaxDotRows = 4;
constexpr int64_t kMinDotDepth = 32;
constexpr int64_t kMinSliceDepth = 128;

// K is split when the output gives too few work-items.
Slices slicesFor(const Job& job, const DeviceProduct& product, int64_t items) {
    int64_t count = std::min(job.tuning.wantedGroups / items, product.k / kMinSliceDepth);
    if (job.overrides.slices > 0) count = job.overrides.slices;
    return Slices::of(product.k, std::max<int64_t>(count, 1));
}

int lanesFor(const Job& job) { return job.tuning.vectorBytes / static_cast<int>(job.scalarBytes); }

bool suitsDots(const Shape& shape) {
    return shape.parts == 1 && shape.m <= kMaxDotRows && shape.k >= kMinDotDepth &&
           (shape.b != Layout::RowMajor || shape.n <= kMaxDotRows);
}

Path multiplyByDots(const Job& job, const DeviceProduct& product) {
    const ocl::Kernel kernel = job.launcher.kernel(
        job.program(kGemmDotsSource, {{"LANES", lanesFor(job)}, {"ITEM_COLS", kItemCols}}),
        "multiplyDots", 1);
    const int64_t items = divideUp(product.n, kItemCols);
    const Slices slices = slicesFor(job, product, items);
    job.runSliced(product, slices, [&](const DeviceProduct& target) {
        job.launcher.launch(job.argumentsFor(kernel, target).add(slices.depth), items,
                            slices.count);
    });
    return job.path("dot", slices);
}

class TileRoute {
public:
    TileRoute(const Job& job, const char* name, const ocl::RegisterTile& tile)
        : job_(job),
          name_(name),
          itemRows_(int64_t{tile.rows} * kItemTiles),
          strip_(int64_t{tile.vectors} * lanesFor(job)),
          limit_(job.blockBytes()),
          kernel_(job.launcher.kernel(
              job.program(kGemmRegisterTilesSource, {{"LANES", lanesFor(job)},
                                                     {"ROWS", tile.rows},
                                                     {"VECTORS", tile.vectors},
                                                     {"ITEM_TILES", kItemTiles}}),
              "multiplyRegisterTiles", 1)) {}

    Path run(const DeviceProduct& product) const {
        const Slices slices = slicesFor(job_, product, itemsFor(product));
        job_.runSliced(product, slices,
                       [&](const DeviceProduct& target) { multiply(target, slices); });
        return job_.path(name_, slices);
    }

private:
    int64_t itemsFor(const DeviceProduct& product) const {
        return divideUp(product.m * product.parts, itemRows_) *
               divideUp(product.n * product.parts, strip_);
    }

    // A transposed A that several strips will read is turned once, into one strip as wide as k.
    Matrix<ocl::DevicePointer> rowMajorA(const DeviceProduct& product) const {
        const int64_t rowStep = packedRowStep(product.k * product.parts);
        const bool pays = product.shape().a == Layout::ColumnMajor &&
                          product.m * product.parts > 2 * itemRows_ &&
                          product.n * product.parts > 2 * strip_;
        if (!pays || product.m * rowStep * job_.scalarBytes > limit_) return product.a;
        return pack(product.a, {product.m, product.k, product.parts}, rowStep, kPackedA);
    }

    // How many columns of B to pack at a time; 0 to read it in place.
    int64_t packedCols(const DeviceProduct& product, Slices slices) const {
        const int64_t width = product.n * product.parts;
        const bool isWhole =
            product.shape().b != Layout::ColumnMajor && (width % strip_ == 0 || width > 8 * strip_);
        if (isWhole && (product.m * product.parts <= kMaxUnpackedRows || width <= 2 * strip_))
            return 0;

        const int64_t strips = divideUp(width, strip_);
        const int64_t fitting = limit_ / (product.k * strip_ * job_.scalarBytes);
        // The kernels find a slice's sums from the size of the whole output.
        if (fitting < strips && slices.count > 1) return 0;
        return std::min(strips, fitting) * strip_ / product.parts;
    }

    void multiply(DeviceProduct product, Slices slices) const {
        product.a = rowMajorA(product);
        const int64_t packed = packedCols(product, slices);
        const int64_t cols = packed > 0 ? packed : product.n;
        for (int64_t col = 0; col < product.n; col += cols) {
            DeviceProduct block =
                product.block({0, product.m}, {col, std::min(cols, product.n - col)});
            if (packed > 0)
                block.b = pack(block.b, {block.k, block.n, block.parts}, strip_, kPackedB);
            job_.launcher.launch(job_.argumentsFor(kernel_, block)
                                     .add(slices.depth)
                                     .add<cl_long>(packed > 0 ? block.k * strip_ : 0),
                                 itemsFor(block), slices.count);
        }
    }

    // Copies a matrix into strips of `strip` scalars, and returns the first.
    Matrix<ocl::DevicePointer> pack(const Matrix<ocl::DevicePointer>& matrix, const Extent& extent,
                                    int64_t strip, ScratchSlot slot) const {
        const ocl::Kernel kernel =
            job_.launcher.kernel(job_.program(kGemmPackSource, {{"LANES", lanesFor(job_)},
                                                                {"PACK_STEPS", kPackSteps},
                                                                {"PACK_WIDTH", kPackWidth}}),
                                 "packStrips", 1);
        const int64_t width = roundUp(extent.width(), strip);
        const Matrix<ocl::DevicePointer> strips{
            job_.launcher.scratch(slot, extent.rows * width * job_.scalarBytes), strip,
            extent.parts};
        const DeviceProduct asB{
            0, extent.cols, extent.rows, extent.parts, {}, matrix, {}, strips, 1, 0};
        job_.launcher.launch(job_.argumentsFor(kernel, asB), divideUp(extent.rows, kPackSteps),
                             divideUp(width, kPackWidth));
        return strips;
    }

    const Job& job_;
    const char* name_;
    int64_t itemRows_, strip_, limit_;
    ocl::Kernel kernel_;
};

Path multiplyByTiles(const Job& job, const DeviceProduct& product) {
    const Overrides& overrides = job.overrides;
    const ocl::DeviceClass& tuning = job.tuning;
    if (overrides.route ? overrides.forces("thin")
                        : product.n * product.parts <= 2 * lanesFor(job)) {
        return TileRoute(job, "thin", tuning.thin).run(product);
    }
    if (overrides.route ? overrides.forces("flat")
                        : product.m * product.parts <= tuning.flat.rows) {
        return TileRoute(job, "flat", tuning.flat).run(product);
    }
    return TileRoute(job, "tiled", tuning.usual).run(product);
}

}  // namespace

Path multiplyInRegisters(const Job& job, const DeviceProduct& product) {
    if (job.overrides.forces("dot") && product.parts == 1) return multiplyByDots(job, product);
    if (job.overrides.route) return multiplyByTiles(job, product);

    const Shape shape = product.shape();
    if (suitsDots(shape)) return multiplyByDots(job, product);
    if (suitsDots(shape.transposed())) return multiplyByDots(job, product.transposed());
    // With few columns, a transposed A is the operand that can fill the vectors.
    const bool turns = shape.a == Layout::ColumnMajor && shape.n < shape.m &&
                       2 * shape.n * shape.parts <= lanesFor(job);
    return multiplyByTiles(job, turns ? product.transposed() : product);
}

}  // namespace xcore_kernels::gemm::opencl
