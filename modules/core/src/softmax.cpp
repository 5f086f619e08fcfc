#include "softmax/softmax.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {
namespace {

using kernels::softmax::Function;

void transform(const char* function, InputArray srcArray, OutputArray dst,
               kernels::softmax::Request request) {
    translatingErrors(function, [&] {
        kernels::ArrayView view;
        Input src("src", srcArray, view);
        if (view.dims == 0 && dst.fixedType()) view.type = elementTypeOf(dst.type());
        Shape shape = src.shape();
        request.hiddenAxes = shape.hiddenAxes();
        const kernels::softmax::Plan plan = kernels::softmax::plan(view, request);
        if (plan.function == Function::LogSumExp && view.dims > 0) shape.resize(plan.axis, 1);
        createAndCompute({&src}, dst, shape, plan.dstType,
                         [&](const kernels::Context& context, const kernels::ArrayView& output) {
                             return kernels::softmax::run(context, plan, view, output);
                         });
    });
}

}  // namespace

ExtFloat sumExp(InputArray src) {
    kernels::softmax::ExtFloat sum{};
    translatingErrors("xcore::sumExp", [&] {
        kernels::ArrayView view;
        Input input("src", src, view);
        kernels::softmax::checkSource(view);
        computeReduction({&input}, [&](const kernels::Context& context) {
            return kernels::softmax::sumExp(context, view, sum);
        });
    });
    return {sum.mantissa, sum.exponent};
}

void scaleExp(InputArray src, OutputArray dst, ExtFloat scale) {
    transform("xcore::scaleExp", src, dst,
              {Function::ScaleExp, -1, {scale.mantissa, scale.exponent}});
}

void sigmoid(InputArray src, OutputArray dst) {
    transform("xcore::sigmoid", src, dst, {Function::Sigmoid});
}

void softmax(InputArray src, OutputArray dst, int axis) {
    transform("xcore::softmax", src, dst, {Function::Softmax, axis});
}

void logSoftmax(InputArray src, OutputArray dst, int axis) {
    transform("xcore::logSoftmax", src, dst, {Function::LogSoftmax, axis});
}

void logSumExp(InputArray src, OutputArray dst, int axis) {
    transform("xcore::logSumExp", src, dst, {Function::LogSumExp, axis});
}

}  // namespace cv::xcore
