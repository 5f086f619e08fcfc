// Decides where an operation runs, and allocates its output.
#pragma once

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
void checkOutput(OutputArray output, const Shape& shape, int type);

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
    if (const Mat* mat = matBehind(dst)) return computeOnHost(inputs, *mat, run);
    kernels::ArrayView view;
    if (dst.isUMat() && bindAllToDevice(inputs) && bindDevice(dst.getUMatRef(), ACCESS_RW, view)) {
        const kernels::Context context = deviceContext();
        if (const std::optional<kernels::Path> path = run(context, view)) {
            finishOnDevice(context, inputs, dst.getUMatRef());
            return recordPath(*path);
        }
    }
    computeOnHost(inputs, dst.getMat(), run);
}

// For an operation with no output array, which runs where its first input lives. `run` takes a
// Context, and returns a result with a `path` unless a device cannot serve.
template <class Run>
auto computeReduction(Reads inputs, const Run& run) {
    decltype(run(hostContext())) result;
    if ((*inputs.begin())->umat() && bindAllToDevice(inputs)) result = run(deviceContext());
    if (!result) {
        bindAllToHost(inputs);
        result = run(hostContext());
    }
    recordPath(result->path);
    return *result;
}

inline bool isAllocatedAs(const Mat& mat, const Shape& shape, int type) {
    bool same = mat.data && mat.type() == type && mat.dims == shape.dims;
    for (int axis = 0; same && axis < shape.dims; ++axis)
        same = mat.size[axis] == shape.sizes[axis];
    return same;
}

template <class Run>
void createAndCompute(Reads inputs, OutputArray dst, const Shape& shape, int type, const Run& run) {
    const Mat* mat = matBehind(dst);
    if (mat && isAllocatedAs(*mat, shape, type)) return computeOnHost(inputs, *mat, run);

    checkOutput(dst, shape, type);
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
