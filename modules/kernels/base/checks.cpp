#include "base/checks.hpp"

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

void checkMask(const ArrayView& mask, NamedView model) {
    if (mask.empty()) return;
    if (mask.type.bytes() != 1) {
        throw Error(Error::Cause::Type,
                    "mask is " + nameOf(mask.type) + "; it must be 8UC1, 8SC1 or BoolC1, or empty");
    }
    checkSameShape({"mask", mask}, model);
}

}  // namespace xcore_kernels
