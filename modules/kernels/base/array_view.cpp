#include "base/array_view.hpp"

namespace xcore_kernels {

std::string shapeText(const ArrayView& view) {
    if (view.dims == 0) return "empty";
    std::string text = std::to_string(view.shape[0]);
    for (int axis = 1; axis < view.dims; ++axis) text += " x " + std::to_string(view.shape[axis]);
    return text;
}

bool haveSameElements(const ArrayView& first, const ArrayView& second) {
    bool same = first.host && second.host
                    ? first.host == second.host
                    : first.buffer == second.buffer && first.offset == second.offset;
    for (int axis = 0; same && axis < first.dims; ++axis) {
        same = first.shape[axis] == 1 || first.strides[axis] == second.strides[axis];
    }
    return same && first.type.bytes() == second.type.bytes();
}

bool mayShareColumns(const ArrayView& first, const ArrayView& second, int64_t distance) {
    if (first.empty() || second.empty()) return false;
    const int64_t rowStep = first.strides[0];
    if (rowStep <= 0 || rowStep != second.strides[0]) return true;

    // They are apart if the second's row fits in the gap between two of the first's.
    const ByteRange a = spanOf(first, 0, 1);
    const ByteRange b = spanOf(second, distance, 1);
    const int64_t lead = ((b.begin - a.begin) % rowStep + rowStep) % rowStep;
    return lead < a.end - a.begin || lead + (b.end - b.begin) > rowStep;
}

}  // namespace xcore_kernels
