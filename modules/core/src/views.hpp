// Mat and UMat as the kernels' views.
#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <string>

#include "base/array_view.hpp"
#include "opencv_shim.hpp"

namespace cv::xcore {

// Sets all but the memory. An array of fewer than two dimensions is the matrix that OpenCV shows.
template <class Array>
inline void describe(const Array& array, kernels::ArrayView& view) {
    view.type = elementTypeOf(array.type());
    if (array.dims > 2) {
        view.dims = array.dims;
        for (int axis = 0; axis < array.dims; ++axis) {
            view.shape[axis] = array.size[axis];
            view.strides[axis] = static_cast<int64_t>(array.step[axis]);
        }
        return;
    }
    view.dims = array.dims == 0 && array.rows == 0 ? 0 : 2;
    view.shape[0] = array.rows;
    view.shape[1] = array.cols;
    view.strides[0] = static_cast<int64_t>(array.step[0]);
    view.strides[1] = view.type.bytes();
}

inline void bindHost(const Mat& mat, kernels::ArrayView& view) {
    describe(mat, view);
    view.host = mat.data;
}

// False if the UMat has no buffer that kernels may use: it was made while OpenCL was off, or a
// Mat from getMat() is still alive.
bool bindDevice(const UMat& umat, AccessFlag access, kernels::ArrayView& view);

// Host memory that the caller's object already describes.
inline bool isBareMat(InputArray array) {
    return (array.getFlags() & _InputArray::KIND_MASK) == _InputArray::MAT;
}

inline bool isAbsent(InputArray array) {
    return (array.getFlags() & _InputArray::KIND_MASK) == _InputArray::NONE;
}

inline const Mat& matBehind(InputArray array) { return *static_cast<const Mat*>(array.getObj()); }

// An array's own dimensions, of which OpenCV 5 allows fewer than two.
struct Shape {
    int dims;
    int sizes[kernels::ArrayView::kMaxDims];  // those past `dims` are never initialised

    Shape() = default;
    Shape(int rows, int cols) : dims(2) {
        sizes[0] = rows;
        sizes[1] = cols;
    }

    int rows() const { return dims < 2 ? 1 : sizes[0]; }
    int cols() const { return dims == 0 ? 1 : sizes[dims == 1 ? 0 : 1]; }

    // The leading axes of size 1 that its view has, and it has not.
    int hiddenAxes() const { return dims == 1 ? 1 : 0; }

    // For an axis of its view. One past those is the channels, which are part of the type.
    void resize(int axis, int size) {
        if (axis - hiddenAxes() < dims) sizes[axis - hiddenAxes()] = size;
    }

    // These two take fewer dimensions as the matrix that OpenCV shows.
    bool operator==(const Shape& other) const;
    std::string text() const;
};

// Keeps `view` describing an argument. The data moves between host and device only when it is bound
// there. A Mat's header is not copied unless it must be, which would take longer than a small call.
class Input {
public:
    Input(const char* name, InputArray array, kernels::ArrayView& view) : view_(view) {
        if (isBareMat(array)) {
            mat_ = &matBehind(array);
            xcore::bindHost(*mat_, view);
        } else if (!isAbsent(array)) {
            fetch(name, array);
        }
    }

    // OpenCV's own count, unless it is empty.
    int dims() const { return view_.dims == 0 ? 2 : mat_ ? mat_->dims : umat_->dims; }
    Shape shape() const {
        Shape shape(0, 0);
        if (view_.dims == 0) return shape;
        shape.dims = dims();
        const int64_t* sizes = view_.shape + view_.dims - shape.dims;
        for (int axis = 0; axis < shape.dims; ++axis)
            shape.sizes[axis] = static_cast<int>(sizes[axis]);
        return shape;
    }

    // Keeps the data alive even if the same object is the output and has to be reallocated.
    void hold();

    void bindHost() {
        // Mapping an empty UMat would lose its shape and type.
        if (umat_ && !view_.empty()) bindMapped();
    }
    bool bindDevice();

    // Null for a Mat that has not been bound to the device.
    const UMat* umat() const { return umat_ ? &*umat_ : nullptr; }

private:
    void fetch(const char* name, InputArray array);
    void bindMapped();

    kernels::ArrayView& view_;
    const Mat* mat_ = nullptr;  // null for a UMat that is not mapped, and for noArray()
    std::optional<UMat> umat_;
    std::optional<Mat> ownMat_;  // may be a mapping of umat_, so it is destroyed first
};

}  // namespace cv::xcore
