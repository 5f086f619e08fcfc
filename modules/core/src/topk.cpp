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
        : array_(array), shape_(shape), type_(typeCodeOf(type)) {
        if (array.needed()) checkOutput(name, array, shape, type_);
    }

    // A vector is filled afterwards, since resizing it could free the source.
    void create() const {
        if (array_.needed() && !array_.isVector()) array_.create(shape_.dims, shape_.sizes, type_);
    }

    bool allowsDevice() const { return !array_.needed() || array_.isUMat(); }

    bool bindDevice(kernels::ArrayView& view) const {
        return !array_.needed() || xcore::bindDevice(array_.getUMat(), ACCESS_RW, view);
    }

    void finish(const kernels::Context& context, Input& src) const {
        if (array_.needed()) finishOnDevice(context, {&src}, array_.getUMat());
    }

    Mat bindHost(kernels::ArrayView& view) const {
        Mat mat = array_.isVector() ? Mat(shape_.dims, shape_.sizes, type_) : array_.getMat();
        xcore::bindHost(mat, view);
        return mat;
    }

    void finish(const Mat& mat) const {
        if (array_.isVector()) mat.copyTo(array_);
    }

private:
    OutputArray array_;
    const Shape& shape_;
    int type_;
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
    values.finish(context, src);
    indices.finish(context, src);
    recordPath(*path);
    return true;
}

}  // namespace

void topK(InputArray src, OutputArray values, OutputArray indices, int k, int axis, int flags) {
    translatingErrors("xcore::topK", [&] {
        kernels::ArrayView view;
        Input input("src", src, view);
        Shape shape = input.shape();
        const int hiddenAxes = shape.dims == 1 ? 1 : 0;
        const topk::Plan plan = topk::plan(view, {k, axis, flags, hiddenAxes});
        if (plan.axis - hiddenAxes < shape.dims) shape.sizes[plan.axis - hiddenAxes] = k;
        if (values.getObj() == indices.getObj()) {
            throw kernels::Error(kernels::Error::Cause::Value,
                                 values.needed()
                                     ? "values and indices are one array; each needs its own"
                                     : "values and indices are both noArray(); one is needed");
        }
        const Output best("values", values, shape, plan.valueType),
            places("indices", indices, shape, plan.indexType);
        input.hold();
        best.create();
        places.create();
        if (tryOnDevice(plan, input, view, best, places)) return;

        input.bindHost();
        topk::Outputs outputs;
        const Mat bestMat = best.bindHost(outputs.values),
                  placesMat = places.bindHost(outputs.indices);
        recordPath(*topk::run(hostContext(), plan, view, outputs));
        best.finish(bestMat);
        places.finish(placesMat);
    });
}

}  // namespace cv::xcore
