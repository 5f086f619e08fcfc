#include "layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace xcore_python {
namespace {

// An axis that does not move through memory goes outside.
AxisOrder sortedByStride(const ArrayView& view) {
    const auto reach = [&](int axis) {
        const bool moves = view.shape[axis] > 1 && view.strides[axis] != 0;
        return moves ? std::abs(view.strides[axis]) : std::numeric_limits<int64_t>::max();
    };
    AxisOrder order = ownOrder(view);
    std::stable_sort(order.begin(), order.begin() + view.dims,
                     [&](int first, int second) { return reach(first) > reach(second); });
    return order;
}

}  // namespace

AxisOrder ownOrder(const ArrayView& view) {
    AxisOrder order;
    std::iota(order.begin(), order.begin() + view.dims, uint8_t{0});
    return order;
}

AxisOrder memoryOrderOf(const ArrayView& view) {
    return hasDenseRows(view) ? ownOrder(view) : sortedByStride(view);
}

void reorder(ArrayView& view, const AxisOrder& order) {
    if (std::is_sorted(order.begin(), order.begin() + view.dims)) return;
    const ArrayView before = view;
    for (int axis = 0; axis < view.dims; ++axis) {
        view.shape[axis] = before.shape[order[axis]];
        view.strides[axis] = before.strides[order[axis]];
    }
}

int placeOf(int axis, const AxisOrder& order) {
    return static_cast<int>(std::find(order.begin(), order.end(), axis) - order.begin());
}

void layOut(ArrayView& view, const AxisOrder& order) {
    int64_t stride = view.type.bytes();
    for (int place = view.dims - 1; place >= 0; --place) {
        view.strides[order[place]] = stride;
        stride *= std::max<int64_t>(view.shape[order[place]], 1);
    }
}

bool mayOverlapItself(const ArrayView& view) {
    const AxisOrder order = sortedByStride(view);
    int64_t span = view.type.bytes();
    for (int place = view.dims - 1; place >= 0; --place) {
        const int64_t size = view.shape[order[place]],
                      stride = std::abs(view.strides[order[place]]);
        if (size > 1 && stride < span) return !view.empty();
        span += (size - 1) * stride;
    }
    return false;
}

void matchAxes(ArrayView& view, int dims) {
    if (view.dims == dims + 1 && dims > 0 && view.shape[dims] == 1) {
        view.dims = dims;
    } else if (view.dims == dims - 1 && view.dims > 0) {
        insertAxis(view, view.dims);
    }
}

void matchShape(ArrayView& view, const ArrayView& model) {
    if (view.dims == model.dims) return;
    const int shared = std::min(view.dims, model.dims);
    const ArrayView& longer = view.dims > model.dims ? view : model;
    if (longer.shape[shared] == 1 && std::equal(view.shape, view.shape + shared, model.shape))
        matchAxes(view, model.dims);
}

void insertAxis(ArrayView& view, int axis) {
    for (int64_t* values : {view.shape, view.strides})
        std::copy_backward(values + axis, values + view.dims, values + view.dims + 1);
    view.shape[axis] = 1;
    view.strides[axis] = view.type.bytes();
    ++view.dims;
}

void removeAxis(ArrayView& view, int axis) {
    for (int64_t* values : {view.shape, view.strides})
        std::copy(values + axis + 1, values + view.dims, values + axis);
    --view.dims;
}

void foldChannels(ArrayView& view) {
    if (view.dims > 0) view.type.channels = static_cast<int>(view.shape[--view.dims]);
}

}  // namespace xcore_python
