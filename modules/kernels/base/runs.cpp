#include "base/runs.hpp"

namespace xcore_kernels {

RunLayout::RunLayout(std::initializer_list<const ArrayView*> operands) {
    const ArrayView& first = **operands.begin();
    std::array<const ArrayView*, kMaxOperands> present;
    std::array<int, kMaxOperands> slots;
    int count = 0, slot = 0;
    for (const ArrayView* operand : operands) {
        if (operand == &first || !operand->empty()) {
            elementBytes[slot] = operand->type.bytes();
            hosts[slot] = static_cast<std::byte*>(operand->host);
            present[count] = operand;
            slots[count++] = slot;
        }
        ++slot;
    }

    for (int axis = first.dims - 1; axis >= 0; --axis) {
        const int64_t size = first.shape[axis];
        if (size == 1) continue;
        int64_t& innerSize = axes == 0 ? length : shape[axes - 1];
        const PerOperand& innerSteps = axes == 0 ? elementBytes : steps[axes - 1];
        bool continues = true;
        for (int i = 0; i < count; ++i) {
            continues &= present[i]->strides[axis] == innerSize * innerSteps[slots[i]];
        }
        if (continues) {
            innerSize *= size;
        } else {
            steps[axes] = {};
            for (int i = 0; i < count; ++i) steps[axes][slots[i]] = present[i]->strides[axis];
            shape[axes++] = size;
        }
        if (axes > 0) runs *= size;
    }
    if (axes == 0) {
        steps[0] = {};
        shape[axes++] = 1;
    }
}

}  // namespace xcore_kernels
