// Decides where an operation runs, and allocates its output.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "runtime.hpp"
#include "views.hpp"

namespace cv::xcore {

// The inputs that an operation reads. Null entries are passed over.
using Reads = std::initializer_list<Input*>;

// Whether OpenCL is in use and every input could be bound to the device.
bool bindAllToDevice(Reads inputs);

inline void bindAllToHost(Reads inputs) {
    for (Input* input : inputs) {
        if (input) input->bindHost();
    }
}

// After the last launch of a device call.
void finishOnDevice(const kernels::Context& context, Reads inputs, const UMat& dst);

// Throws if the output's kind, or its fixed type or size, rules out such an array.
void checkOutput(const char* name, OutputArray output, const Shape& shape, int type);

// `run` takes a Context and dst's view, and returns a Path unless a device cannot serve.
template <class Run>
void computeOnHost(Reads inputs, const Mat& dst, const Run& run) {
    bindAllToHost(inputs);
    kernels::ArrayView view;
    bindHost(dst, view);
    recordPath(*run(hostContext(), view));
}

template <class Run>
void computeInto(Reads inputs, OutputArray dst, const Run& run) {
    if (isBareMat(dst)) return computeOnHost(inputs, matBehind(dst), run);
    if (dst.isUMat() && bindAllToDevice(inputs)) {
        const UMat umat = dst.getUMat();
        const kernels::Context context = deviceContext();
        kernels::ArrayView view;
        if (const auto path =
                bindDevice(umat, ACCESS_RW, view) ? run(context, view) : std::nullopt) {
            finishOnDevice(context, inputs, umat);
            return recordPath(*path);
        }
    }
    computeOnHost(inputs, dst.getMat(), run);
}

// For an operation with no output array, which runs where its first input lives. `run` takes a
// Context, and returns a Path unless a device cannot serve.
template <class Run>
void computeReduction(Reads inputs, const Run& run) {
    if ((*inputs.begin())->umat() && bindAllToDevice(inputs)) {
        if (const std::optional<kernels::Path> path = run(deviceContext()))
            return recordPath(*path);
    }
    bindAllToHost(inputs);
    recordPath(*run(hostContext()));
}

inline bool isAllocatedAs(const Mat& mat, const Shape& shape, kernels::ElementType type) {
    if (!mat.data || elementTypeOf(mat.type()) != type || mat.dims != shape.dims) return false;
    if (mat.dims == 2) return mat.rows == shape.sizes[0] && mat.cols == shape.sizes[1];
    return std::equal(shape.sizes, shape.sizes + shape.dims, mat.size.p);
}

template <class Run>
void createAndCompute(Reads inputs, OutputArray dst, const Shape& shape,
                      kernels::ElementType elementType, const Run& run) {
    if (isBareMat(dst) && isAllocatedAs(matBehind(dst), shape, elementType)) {
        return computeOnHost(inputs, matBehind(dst), run);
    }

    const int type = typeCodeOf(elementType);
    checkOutput("dst", dst, shape, type);
    for (Input* input : inputs) {
        if (input) input->hold();
    }
    if (dst.isVector()) {
        // No header can keep a vector's data alive, and resizing it could free an input.
        const Mat result(shape.dims, shape.sizes, type);
        computeOnHost(inputs, result, run);
        return result.copyTo(dst);
    }
    dst.create(shape.dims, shape.sizes, type);
    computeInto(inputs, dst, run);
}

}  // namespace cv::xcore
