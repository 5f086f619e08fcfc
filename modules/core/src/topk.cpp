#include "topk/topk.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {
namespace {

namespace topk = kernels::topk;

static_assert(int{TOPK_SMALLEST} == int{topk::kSmallest});

// One of two outputs, either of which may be left out. Both are checked before one is created.
class Output {
public:
    Output(const char* name, OutputArray array, const Shape& shape, kernels::ElementType type)
        : array_(array),
          shape_(shape),
          type_(type),
          isReady_(isAbsent(array_) ||
                   (isBareMat(array) && isAllocatedAs(matBehind(array), shape, type))) {
        if (!isReady_) checkOutput(name, array, shape, typeCodeOf(type));
    }

    // A vector is filled afterwards, since resizing it could free the source.
    void create(Input& src) {
        if (isReady_) return;
        src.hold();
        if (!array_.isVector()) return array_.create(shape_.dims, shape_.sizes, typeCodeOf(type_));
        own_.emplace(shape_.dims, shape_.sizes, typeCodeOf(type_));
    }

    bool allowsDevice() const {
        return isAbsent(array_) || (!isBareMat(array_) && array_.isUMat());
    }

    bool bindDevice(kernels::ArrayView& view) const {
        return isAbsent(array_) || xcore::bindDevice(array_.getUMat(), ACCESS_RW, view);
    }

    void finishOnDevice(const kernels::Context& context, Input& src, const Output& other) const {
        kernels::ArrayView view;
        Input neighbour("the other output", other.array_, view);
        if (!isAbsent(array_)) xcore::finishOnDevice(context, {&src, &neighbour}, array_.getUMat());
    }

    void bindHost(kernels::ArrayView& view) {
        if (isBareMat(array_)) return xcore::bindHost(matBehind(array_), view);
        if (!isAbsent(array_)) xcore::bindHost(own_ ? *own_ : own_.emplace(array_.getMat()), view);
    }

    void finishOnHost() const {
        if (own_ && array_.isVector()) own_->copyTo(array_);
    }

private:
    OutputArray array_;
    const Shape& shape_;
    kernels::ElementType type_;
    bool isReady_;
    std::optional<Mat> own_;
};

bool tryOnDevice(const topk::Plan& plan, Input& src, const kernels::ArrayView& view,
                 const Output& values, const Output& indices) {
    topk::Outputs outputs;
    if (!values.allowsDevice() || !indices.allowsDevice() || !bindAllToDevice({&src}) ||
        !values.bindDevice(outputs.values) || !indices.bindDevice(outputs.indices))
        return false;
    const kernels::Context context = deviceContext();
    const std::optional<kernels::Path> path = topk::run(context, plan, view, outputs);
    if (!path) return false;
    values.finishOnDevice(context, src, indices);
    indices.finishOnDevice(context, src, values);
    recordPath(*path);
    return true;
}

}  // namespace

void topK(InputArray src, OutputArray values, OutputArray indices, int k, int axis, int flags) {
    translatingErrors("xcore::topK", [&] {
        kernels::ArrayView view;
        Input input("src", src, view);
        Shape shape = input.shape();
        const topk::Plan plan = topk::plan(view, {k, axis, flags, shape.hiddenAxes()});
        shape.resize(plan.axis, k);
        if (isAbsent(values) && isAbsent(indices)) {
            throw kernels::Error(kernels::Error::Cause::Value,
                                 "values and indices are both noArray(); one is needed");
        }
        if (values.getObj() == indices.getObj()) topk::failOnOneOutputArray();
        Output best("values", values, shape, plan.valueType),
            places("indices", indices, shape, plan.indexType);
        best.create(input);
        places.create(input);
        if (tryOnDevice(plan, input, view, best, places)) return;

        input.bindHost();
        topk::Outputs outputs;
        best.bindHost(outputs.values);
        places.bindHost(outputs.indices);
        recordPath(*topk::run(hostContext(), plan, view, outputs));
        best.finishOnHost();
        places.finishOnHost();
    });
}

}  // namespace cv::xcore
