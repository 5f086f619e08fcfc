// A borrowed N-dimensional array, in host memory or in an OpenCL buffer.
#pragma once

#include <hwy/base.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <utility>

#include "base/element_type.hpp"

namespace xcore_kernels {

// Planning reads only the type and the shape. Entries past `dims` are never initialised or read.
struct ArrayView {
    static constexpr int kMaxDims = 33;  // OpenCV's limit, and one for the channels

    ArrayView() = default;
    // With no strides or memory yet.
    ArrayView(ElementType type, std::initializer_list<int64_t> sizes) : type(type) {
        for (const int64_t size : sizes) shape[dims++] = size;
    }

    // Copying every entry would take as long as a small call.
    ArrayView(const ArrayView& other) { *this = other; }
    ArrayView& operator=(const ArrayView& other) {
        constexpr size_t kFew = 4;
        if (this == &other) return *this;
        type = other.type;
        dims = other.dims;
        if (other.dims <= int{kFew}) {
            std::memcpy(shape, other.shape, kFew * sizeof(int64_t));
            std::memcpy(strides, other.strides, kFew * sizeof(int64_t));
        } else {
            std::copy_n(other.shape, dims, shape);
            std::copy_n(other.strides, dims, strides);
        }
        host = other.host;
        buffer = other.buffer;
        offset = other.offset;
        return *this;
    }

    ElementType type{Depth::U8, 1};
    int dims = 0;
    int64_t shape[kMaxDims];
    int64_t strides[kMaxDims];  // in bytes; multiples of the depth's size, of either sign

    // The first element in host memory. Beside a `buffer` it is set only when the buffer borrows
    // host memory, so that two buffers over the same memory can be seen to overlap.
    void* host = nullptr;
    void* buffer = nullptr;  // a cl_mem
    int64_t offset = 0;      // of the first element in `buffer`, in bytes

    bool onDevice() const { return buffer != nullptr; }
    bool borrowsHostMemory() const { return onDevice() && host != nullptr; }

    bool empty() const {
        if (dims == 2) return shape[0] == 0 || shape[1] == 0;
        for (int axis = 0; axis < dims; ++axis) {
            if (shape[axis] == 0) return true;
        }
        return dims == 0;
    }

    int64_t elements() const {
        int64_t count = dims == 0 ? 0 : 1;
        for (int axis = 0; axis < dims; ++axis) count *= shape[axis];
        return count;
    }

    // Of its elements, without the gaps.
    int64_t bytes() const { return elements() * type.bytes(); }
};

// The owner of borrowed memory may change or free it as soon as a call returns.
inline bool anyBorrowsHostMemory(std::initializer_list<const ArrayView*> views) {
    return std::any_of(views.begin(), views.end(),
                       [](const ArrayView* view) { return view->borrowsHostMemory(); });
}

inline void addChannelAxis(ArrayView& view) {
    view.shape[view.dims] = std::exchange(view.type.channels, 1);
    view.strides[view.dims++] = view.type.bytes();
}

// Makes the channels, if there are several, one more axis.
inline void spreadChannels(ArrayView& view) {
    if (view.type.channels > 1 && view.dims > 0) addChannelAxis(view);
}

// "3 x 4", outermost axis first.
std::string shapeText(const ArrayView& view);

struct ByteRange {
    int64_t begin, end;
};

// The bytes spanned by the axes from `firstAxis` inward, for a view that starts at `start`.
inline ByteRange spanOf(const ArrayView& view, int64_t start, int firstAxis = 0) {
    ByteRange range{start, start + view.type.bytes()};
    const auto extend = [&](int axis) {
        const int64_t reach = (view.shape[axis] - 1) * view.strides[axis];
        range.begin += std::min<int64_t>(reach, 0);
        range.end += std::max<int64_t>(reach, 0);
    };
    // Setting up a loop would take longer than a tiny operation does.
    if (view.dims == 2 && firstAxis == 0) {
        extend(0);
        extend(1);
    } else {
        for (int axis = firstAxis; axis < view.dims; ++axis) extend(axis);
    }
    return range;
}

// Whether each element of one view lies exactly on that of the other. The second may instead be a
// reduction of the first, whose results then lie on the starts of their slices.
bool haveSameElements(const ArrayView& first, const ArrayView& second);

// For views whose spans meet, the second starting `distance` bytes after the first.
bool mayShareColumns(const ArrayView& first, const ArrayView& second, int64_t distance);

// False only if no byte belongs to both. It is exact for regions of one matrix.
HWY_INLINE bool mayOverlap(const ArrayView& first, const ArrayView& second) {
    int64_t distance = second.offset - first.offset;
    if (first.host && second.host) {
        distance = reinterpret_cast<intptr_t>(second.host) - reinterpret_cast<intptr_t>(first.host);
    } else if (!first.onDevice() || first.buffer != second.buffer) {
        return false;
    }
    const ByteRange a = spanOf(first, 0);
    const ByteRange b = spanOf(second, distance);
    return a.begin < b.end && b.begin < a.end && mayShareColumns(first, second, distance);
}

}  // namespace xcore_kernels
