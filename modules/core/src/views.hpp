// Mat and UMat as the kernels' views.
#pragma once

#include <opencv2/core.hpp>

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

// An input's header, which keeps its data alive even if the same object is the output and has to
// be reallocated. The data moves between host and device only when it is bound there.
class HeldInput {
public:
    HeldInput(const char* name, InputArray array, kernels::ArrayView& view);

    void bindHost();
    bool bindDevice();

    // Empty for a Mat that has not been bound to the device.
    const UMat& umat() const { return umat_; }

private:
    kernels::ArrayView& view_;
    bool isUMat_;
    UMat umat_;
    Mat mat_;  // may be a mapping of umat_, so it is destroyed first
};

// Throws if the output's kind, or its fixed type or size, rules out such a matrix.
void checkOutput(OutputArray output, int rows, int cols, int type);

}  // namespace cv::xcore
