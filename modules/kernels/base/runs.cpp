#include "base/runs.hpp"

namespace xcore_kernels {

RunLayout::PerOperand RunLayout::offsetsOf(int64_t element) const {
    PerOperand offsets{};
    const auto advance = [&](int64_t size, const PerOperand& step) {
        for (int i = 0; i < kMaxOperands; ++i) offsets[i] += element % size * step[i];
        element /= size;
    };
    advance(length, elementBytes);
    for (int axis = 0; axis < axes; ++axis) advance(shape[axis], steps[axis]);
    return offsets;
}

void RunLayout::mergeAxes(std::initializer_list<const ArrayView*> operands) {
    const ArrayView& first = **operands.begin();
    int found = 0;
    for (int axis = first.dims - 1; axis >= 0; --axis) {
        const int64_t size = first.shape[axis];
        if (size == 1) continue;
        int64_t& innerSize = found == 0 ? length : shape[found - 1];
        const PerOperand& innerSteps = found == 0 ? elementBytes : steps[found - 1];
        PerOperand strides{};
        bool continues = true;
        for (size_t i = 0; i < operands.size(); ++i) {
            if (elementBytes[i] != 0) strides[i] = operands.begin()[i]->strides[axis];
            continues &= strides[i] == innerSize * innerSteps[i];
        }
        if (continues) {
            innerSize *= size;
        } else {
            steps[found] = strides;
            shape[found++] = size;
        }
        if (found > 0) runs *= size;
    }
    axes = std::max(found, 1);
}

}  // namespace xcore_kernels
