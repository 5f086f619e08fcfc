#include "base/checks.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include "base/error.hpp"

namespace xcore_kernels {
namespace {

[[noreturn]] void failOnShapes(NamedView operand, NamedView model) {
    const bool areMatrices = operand.view.dims == 2 && model.view.dims == 2;
    throw Error(Error::Cause::Size, std::string(operand.name) + " is " + shapeText(operand.view) +
                                        " but " + model.name + " is " + shapeText(model.view) +
                                        (areMatrices ? " (rows x columns)" : "") +
                                        "; they must have the same size");
}

[[noreturn]] void failOnAxis(const ArrayView& src, int axis, int axes) {
    throw Error(Error::Cause::Value, "axis is " + std::to_string(axis) + " but src, " +
                                         shapeText(src) + " of " + nameOf(src.type) + ", has " +
                                         std::to_string(axes) + (axes == 1 ? " axis" : " axes") +
                                         (src.type.channels > 1 ? " with its channels" : "") +
                                         "; it must be from " + std::to_string(-axes) + " to " +
                                         std::to_string(axes - 1));
}

}  // namespace

void failOnMixedTypes(NamedView operand, NamedView model) {
    throw Error(Error::Cause::Type, std::string(operand.name) + " is " + nameOf(operand.view.type) +
                                        " but " + model.name + " is " + nameOf(model.view.type) +
                                        "; they must have the same type");
}

void checkSameShape(NamedView operand, NamedView model) {
    bool same = operand.view.dims == model.view.dims;
    for (int axis = 0; same && axis < model.view.dims; ++axis) {
        same = operand.view.shape[axis] == model.view.shape[axis];
    }
    if (!same) failOnShapes(operand, model);
}

int checkedAxis(const ArrayView& src, int axis, int hiddenAxes) {
    const int axes = src.dims + (src.type.channels > 1 ? 1 : 0) - hiddenAxes;
    if (axis < -axes || axis >= axes) failOnAxis(src, axis, axes);
    return hiddenAxes + axis + (axis < 0 ? axes : 0);
}

void checkSidesFitLocations(const ArrayView& src) {
    if (std::all_of(src.shape, src.shape + src.dims, [](int64_t size) { return size <= INT_MAX; }))
        return;
    throw Error(Error::Cause::Size, "src is " + shapeText(src) +
                                        "; locations are int32, so each side must be below 2^31");
}

void checkMask(const ArrayView& mask, NamedView model) {
    if (mask.empty()) return;
    if (mask.type.bytes() != 1) {
        throw Error(Error::Cause::Type,
                    "mask is " + nameOf(mask.type) + "; it must be 8UC1, 8SC1 or BoolC1, or empty");
    }
    checkSameShape({"mask", mask}, model);
}

}  // namespace xcore_kernels
