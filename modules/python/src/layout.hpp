// Other ways to see the same elements. numpy's strides are freer than those the kernels are fast
// on.
#pragma once

#include <array>
#include <cstdint>

#include "base/array_view.hpp"

namespace xcore_python {

using xcore_kernels::ArrayView;

// Axes, outermost first. Entries past a view's own are not read.
using AxisOrder = std::array<uint8_t, ArrayView::kMaxDims>;

// Whether neighbours along the last axis that has any lie side by side.
inline bool hasDenseRows(const ArrayView& view) {
    for (int axis = view.dims - 1; axis >= 0; --axis) {
        if (view.shape[axis] > 1) return view.strides[axis] == view.type.bytes() || view.empty();
    }
    return true;
}

AxisOrder ownOrder(const ArrayView& view);

// The order in which the axes lie in memory; their own, if the rows are dense already.
AxisOrder memoryOrderOf(const ArrayView& view);

// An absent view stays so.
void reorder(ArrayView& view, const AxisOrder& order);

// Where an axis goes in such an order.
int placeOf(int axis, const AxisOrder& order);

// Sets the strides of an array that has no gaps.
void layOut(ArrayView& view, const AxisOrder& order);

// True also of a few made by as_strided that interleave without meeting.
bool mayOverlapItself(const ArrayView& view);

// cv2 makes no difference between an image of one channel with or without an axis for it. This adds
// or drops a last axis of size 1, if that gives the view so many.
void matchAxes(ArrayView& view, int dims);

// The same, only if it gives the model's shape: an error should show the one that was given.
void matchShape(ArrayView& view, const ArrayView& model);

// Puts an axis of size 1 in that place.
void insertAxis(ArrayView& view, int axis);
void removeAxis(ArrayView& view, int axis);

// The inverse of spreadChannels, for a last axis without gaps.
void foldChannels(ArrayView& view);

}  // namespace xcore_python
