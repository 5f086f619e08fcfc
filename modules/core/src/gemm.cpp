#include "gemm/gemm.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"
#include "gemm/matmul.hpp"

namespace cv::xcore {

void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta,
          OutputArray dst, int flags) {
    translatingErrors("xcore::gemm", [&] {
        kernels::gemm::Inputs inputs;
        Input a("src1", src1, inputs.a), b("src2", src2, inputs.b);
        Input c("src3", beta != 0 ? src3 : noArray(), inputs.c);
        const kernels::gemm::Plan plan = kernels::gemm::plan(inputs, alpha, beta, flags);
        if (plan.readsC() && src3.isMatx() && src3.type() == CV_64F && src3.size() == Size(1, 4) &&
            plan.m * plan.n != 4) {
            throw kernels::Error(kernels::Error::Cause::Type,
                                 "src3 is a Scalar or Vec4d; give a 1 x 1 Mat to add one number, "
                                 "or a Mat for a bias");
        }
        const bool multiplies = plan.readsFactors();
        createAndCompute(
            {multiplies ? &a : nullptr, multiplies ? &b : nullptr, plan.readsC() ? &c : nullptr},
            dst, {static_cast<int>(plan.m), static_cast<int>(plan.n)}, plan.type,
            [&](const kernels::Context& context, const kernels::ArrayView& view) {
                return kernels::gemm::run(context, plan, inputs, view);
            });
    });
}

void matmul(InputArray a, InputArray b, OutputArray dst, int flags) {
    translatingErrors("xcore::matmul", [&] {
        kernels::ArrayView aView, bView, result;
        Input aInput("a", a, aView), bInput("b", b, bView);
        const kernels::gemm::Plan plan = kernels::gemm::planBatch(aView, bView, flags, result);
        Shape shape;
        shape.dims = result.dims;
        for (int axis = 0; axis < result.dims; ++axis)
            shape.sizes[axis] = static_cast<int>(result.shape[axis]);
        createAndCompute({&aInput, &bInput}, dst, shape, plan.type,
                         [&](const kernels::Context& context, const kernels::ArrayView& view) {
                             return kernels::gemm::runBatch(context, plan, aView, bView, view);
                         });
    });
}

}  // namespace cv::xcore
