// An array as slices along one axis. Only its shape decides the order of their sums.
#pragma once

#include <cstdint>
#include <utility>

#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax {

// One operand.
struct Sliced {
    // `axis` is a Plan's.
    Sliced(const ArrayView& view, int axis, const ArrayView& source) : starts(view) {
        if (source.type.channels > 1) addChannelAxis(starts);
        length = std::exchange(starts.shape[axis], 1);
        stepBytes = starts.strides[axis];
        // Slices of one element are alike along any axis, so they count as the columns of one row.
        const bool areSingle = axis < source.dims && source.shape[axis] == 1;
        for (int i = starts.dims - 1; i > (areSingle ? -1 : axis); --i) {
            isDense &= starts.shape[i] == 1 || starts.strides[i] == width * starts.type.bytes();
            width *= starts.shape[i];
        }
        isDense &= length <= 1 || stepBytes == width * starts.type.bytes();
    }

    // Slices along the last axis that has more than one element. The others are columns.
    bool isRows() const { return width == 1 && length > 1; }

    ArrayView starts;     // the first scalar of each slice
    int64_t length;       // of a slice
    int64_t stepBytes;    // along a slice
    int64_t width = 1;    // the number of scalars in the axes inside this one
    bool isDense = true;  // whether this axis and those have no gaps
};

struct Slicing {
    Slicing(const Plan& plan, const ArrayView& source, const ArrayView& output)
        : function(plan.function), src(source, plan.axis, source), dst(output, plan.axis, source) {
        // Empty slices are never read, but the walk over them needs addresses.
        if (src.length == 0) src.starts = dst.starts;
    }

    Function function;
    Sliced src, dst;
};

}  // namespace xcore_kernels::softmax
