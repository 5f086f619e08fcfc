#include "gemm/batch.hpp"

#include <algorithm>

#include "base/copy.hpp"

namespace xcore_kernels::gemm {
namespace {

// A smaller B costs nothing to read again for each product.
constexpr int64_t kMinStackedElements = 64 * 64;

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

void takeMatrix(const ArrayView& view, ArrayView& matrix) {
    matrix.type = view.type;
    matrix.dims = std::min(view.dims, 2);
    // A loop of no fixed length would become calls of memmove.
    for (int axis = 0; axis < 2; ++axis) {
        if (axis >= matrix.dims) break;
        matrix.shape[axis] = view.shape[view.dims - matrix.dims + axis];
        matrix.strides[axis] = view.strides[view.dims - matrix.dims + axis];
    }
    matrix.host = view.host;
    matrix.buffer = view.buffer;
    matrix.offset = view.offset;
}

int64_t sizeAlong(const ArrayView& view, int axis, int dims) {
    return axis + view.dims < dims ? 1 : view.shape[axis + view.dims - dims];
}

int64_t matricesIn(const ArrayView& view) {
    int64_t count = 1;
    for (int axis = 0; axis < view.dims - 2; ++axis) count *= view.shape[axis];
    return count;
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
