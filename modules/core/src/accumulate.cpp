#include "accumulate/accumulate.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {
namespace {

using kernels::accumulate::Operation;
using kernels::accumulate::Request;

struct Arguments {
    InputArray src, factor;
    InputOutputArray dst;
    InputArray mask;
};

void update(const char* function, const Arguments& given, Request request) {
    translatingErrors(function, [&] {
        kernels::accumulate::Inputs inputs;
        Input src(request.operation == Operation::Product ? "src1" : "src", given.src, inputs.src);
        Input factor("src2", given.factor, inputs.factor), mask("mask", given.mask, inputs.mask);
        kernels::ArrayView old;
        const Input accumulator("dst", given.dst, old);
        request.dstTypeIsFixed = old.empty() && given.dst.fixedType();

        const auto plan = kernels::accumulate::plan(inputs, old, request);
        const auto run = [&](const kernels::Context& context, const kernels::ArrayView& dst) {
            return kernels::accumulate::run(context, plan, inputs, dst);
        };
        if (!plan.createsDst) return computeInto({&src, &factor, &mask}, given.dst, run);
        const Shape shape = src.shape();
        if (given.dst.isVector() && shape.rows() > 1) {
            throw kernels::Error(
                kernels::Error::Cause::Size,
                "dst is a std::vector, which is one row, but the source is " + shape.text());
        }
        createAndCompute({&src, &factor, &mask}, given.dst, shape, plan.dstType, run);
    });
}

}  // namespace

void accumulate(InputArray src, InputOutputArray dst, InputArray mask) {
    update("xcore::accumulate", {src, noArray(), dst, mask}, {Operation::Add});
}

void accumulateSquare(InputArray src, InputOutputArray dst, InputArray mask, int shift) {
    update("xcore::accumulateSquare", {src, noArray(), dst, mask}, {Operation::Square, 1, shift});
}

void accumulateProduct(InputArray src1, InputArray src2, InputOutputArray dst, InputArray mask) {
    update("xcore::accumulateProduct", {src1, src2, dst, mask}, {Operation::Product});
}

void accumulateWeighted(InputArray src, InputOutputArray dst, double alpha, InputArray mask) {
    update("xcore::accumulateWeighted", {src, noArray(), dst, mask}, {Operation::Weighted, alpha});
}

}  // namespace cv::xcore
