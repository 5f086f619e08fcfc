#include "dispatch.hpp"

#include <algorithm>
#include <opencv2/core/ocl.hpp>
#include <string>
#include <vector>

#include "umat_care.hpp"

namespace cv::xcore {

#ifdef XCORE_WITH_OPENCL

bool bindAllToDevice(Reads inputs) {
    return ocl::useOpenCL() && std::all_of(inputs.begin(), inputs.end(), [](Input* input) {
               return !input || input->bindDevice();
           });
}

void finishOnDevice(const kernels::Context& context, Reads inputs, const UMat& dst) {
    std::vector<const UMat*> operands{&dst};
    for (const Input* input : inputs) {
        if (!input || !input->umat()) continue;
        shareResult(context, dst, *input->umat());
        operands.push_back(input->umat());
    }
    holdUntilDone(context.queue, operands);
}

#else

bool bindAllToDevice(Reads /*inputs*/) { return false; }

void finishOnDevice(const kernels::Context& /*context*/, Reads /*inputs*/, const UMat& /*dst*/) {}

#endif

void checkOutput(const char* name, OutputArray output, const Shape& shape, int type) {
    using kernels::Error;
    if (!output.isMat() && !output.isUMat() && !output.isMatx() && !output.isVector()) {
        throw Error(Error::Cause::Type,
                    name + std::string(" must be a Mat, a UMat, a Matx or a std::vector"));
    }
    if (output.fixedType() && output.type() != type) {
        throw Error(Error::Cause::Type, name + std::string(" has the fixed type ") +
                                            nameOf(elementTypeOf(output.type())) +
                                            " but the result is " + nameOf(elementTypeOf(type)));
    }
    const auto failOnSize = [&](const std::string& limit) {
        throw Error(Error::Cause::Size, name + (" " + limit) + " but the result is " +
                                            shape.text() +
                                            (shape.dims > 2 ? "" : " (rows x columns)"));
    };
    if (output.fixedSize()) {
        Shape fixed;
        fixed.dims = output.sizend(fixed.sizes);
        if (!(fixed == shape)) failOnSize("has the fixed size " + fixed.text());
    }
    if (output.isVector() && (shape.dims > 2 || (shape.rows() > 1 && shape.cols() > 1))) {
        failOnSize("is a std::vector");
    }
}

}  // namespace cv::xcore
