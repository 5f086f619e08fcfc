#include "gemm/batch.hpp"

#include <algorithm>
#include <string>

#include "base/copy.hpp"
#include "base/error.hpp"
#include "gemm/cpu/multiply.hpp"
#include "gemm/matmul.hpp"

#ifdef XCORE_WITH_OPENCL
#include "gemm/opencl/multiply.hpp"
#endif

namespace xcore_kernels::gemm {
namespace {

// A smaller B costs nothing to read again for each product.
constexpr int64_t kMinStackedElements = 64 * 64;

// The first one. An array of fewer axes stays as it is, for the checks to refuse.
void takeMatrix(const ArrayView& view, ArrayView& matrix) {
    matrix.type = view.type;
    matrix.dims = std::min(view.dims, 2);
    std::copy_n(view.shape + view.dims - matrix.dims, matrix.dims, matrix.shape);
    std::copy_n(view.strides + view.dims - matrix.dims, matrix.dims, matrix.strides);
    matrix.host = view.host;
    matrix.buffer = view.buffer;
    matrix.offset = view.offset;
}

// Along an axis of the output, which has `dims`.
int64_t sizeAlong(const ArrayView& view, int axis, int dims) {
    return axis + view.dims < dims ? 1 : view.shape[axis + view.dims - dims];
}

int64_t matricesIn(const ArrayView& view) {
    int64_t count = 1;
    for (int axis = 0; axis < view.dims - 2; ++axis) count *= view.shape[axis];
    return count;
}

// Between the rows of all its matrices, if that is the same throughout.
std::optional<int64_t> evenRowStep(const ArrayView& view) {
    std::optional<int64_t> step;
    int64_t rows = 1;
    for (int axis = view.dims - 2; axis >= 0; rows *= view.shape[axis--]) {
        if (view.shape[axis] == 1) continue;
        if (!step) step = view.strides[axis];
        if (view.strides[axis] != rows * *step) return std::nullopt;
    }
    return step;
}

}  // namespace

Plan planBatch(const ArrayView& a, const ArrayView& b, int flags, ArrayView& result) {
    if ((flags & ~(kTransposeA | kTransposeB)) != 0) {
        throw Error(Error::Cause::Value, "flags is " + std::to_string(flags) +
                                             "; it must combine only GEMM_1_T and GEMM_2_T");
    }
    Inputs matrices;
    takeMatrix(a, matrices.a);
    takeMatrix(b, matrices.b);
    matrices.aName = a.dims > 2 ? "each matrix of a" : "a";
    matrices.bName = b.dims > 2 ? "each matrix of b" : "b";
    const Plan each = plan(matrices, 1, 0, flags);

    const int dims = std::max(a.dims, b.dims);
    for (int axis = 0; axis < dims - 2; ++axis) {
        const int64_t ofA = sizeAlong(a, axis, dims), ofB = sizeAlong(b, axis, dims);
        if (ofA != ofB && ofA != 1 && ofB != 1) {
            throw Error(Error::Cause::Size,
                        "a is " + shapeText(a) + " and b is " + shapeText(b) +
                            "; before the last two axes, their sizes must be equal or 1");
        }
        result.shape[axis] = ofA == 1 ? ofB : ofA;
    }
    result.type = each.type;
    result.dims = dims;
    result.shape[dims - 2] = each.m;
    result.shape[dims - 1] = each.n;
    return each;
}

std::optional<Path> runBatch(const Context& context, const Plan& plan, const ArrayView& a,
                             const ArrayView& b, const ArrayView& dst) {
    if (dst.empty()) return kEmptyPath;
    if (matricesIn(dst) == 1) {
        Inputs matrices;
        ArrayView output;
        takeMatrix(a, matrices.a);
        takeMatrix(b, matrices.b);
        takeMatrix(dst, output);
        return run(context, plan, matrices, output);
    }
    Batch batch(plan, a, b, dst);
    if (!dst.onDevice()) return cpu::multiplyBatch(context, batch, plan.type.depth);
#ifdef XCORE_WITH_OPENCL
    return opencl::multiplyBatch(context, batch, plan.type.depth,
                                 anyBorrowsHostMemory({&a, &b, &dst}));
#else
    return std::nullopt;
#endif
}

// Stacking can reorder the sums, so the shapes alone decide on it.
Batch::Batch(const Plan& plan, const ArrayView& a, const ArrayView& b, const ArrayView& dst)
    : plan_(plan),
      a_(a),
      b_(b),
      dst_(dst),
      stacks_(matricesIn(b) == 1 && (plan.flags & kTransposeA) == 0 &&
              plan.k * plan.n >= kMinStackedElements),
      aBytes_(stacks_ && !evenRowStep(a) ? roundUp(a.bytes(), 64) : 0) {
    const bool overlaps = plan.readsFactors() && (mayOverlap(dst, a) || mayOverlap(dst, b));
    dBytes_ = overlaps || (stacks_ && !evenRowStep(dst)) ? dst.bytes() : 0;
}

ArrayView Batch::placed(const ArrayView& model, void* host, void* buffer, int64_t offset) {
    ArrayView view = gaplessLike(model);
    view.host = host ? static_cast<char*>(host) + offset : nullptr;
    view.buffer = buffer;
    view.offset = offset;
    return view;
}

void Batch::describe(const ArrayView& a, const ArrayView& d) {
    takeMatrix(a, matrices_.a);
    takeMatrix(b_, matrices_.b);
    takeMatrix(d, output_);
    if (stacks_) {
        plan_.m = matrices_.a.shape[0] = output_.shape[0] *= matricesIn(d);
        matrices_.a.strides[0] = *evenRowStep(a);
        output_.strides[0] = *evenRowStep(d);
    }
    const ArrayView* const views[] = {&d, &a, &b_};
    for (int operand = 0; operand < 3; ++operand) {
        const ArrayView& view = *views[operand];
        ArrayView& starts = starts_[operand];
        takeMatrix(view, starts);
        // With K = 0 the factors have no memory to step through.
        starts.dims = view.empty() ? 0 : d.dims - 2;
        for (int axis = 0; axis < starts.dims; ++axis) {
            starts.shape[axis] = stacks_ ? 1 : d.shape[axis];
            starts.strides[axis] =
                sizeAlong(view, axis, d.dims) == 1 ? 0 : view.strides[axis + view.dims - d.dims];
        }
    }
}

}  // namespace xcore_kernels::gemm
