#include "views.hpp"

#include <string>

#include "base/error.hpp"

namespace cv::xcore {

bool bindDevice(const UMat& umat, AccessFlag access, kernels::ArrayView& view) {
    if (!umat.u || !umat.u->handle || umat.u->refcount != 0) return false;
    describe(umat, view);
    view.buffer = umat.handle(access);
    view.offset = static_cast<int64_t>(umat.offset);
    view.host = umat.u->tempUMat() ? umat.u->origdata + umat.offset : nullptr;
    return true;
}

HeldInput::HeldInput(const char* name, InputArray array, kernels::ArrayView& view)
    : view_(view), isUMat_(array.isUMat()) {
    if (array.isMatVector() || array.isUMatVector() ||
        array.kind() == _InputArray::STD_VECTOR_VECTOR) {
        throw kernels::Error(kernels::Error::Cause::Type,
                             std::string(name) + " is a list of arrays; it must be one array");
    }
    if (isUMat_) {
        umat_ = array.getUMat();
        describe(umat_, view_);
    } else {
        mat_ = array.getMat();
        describe(mat_, view_);
    }
}

void HeldInput::bindHost() {
    if (isUMat_) mat_ = umat_.getMat(ACCESS_READ);
    view_.buffer = nullptr;
    xcore::bindHost(mat_, view_);
}

bool HeldInput::bindDevice() {
    // Mat::getUMat would expose, and on a discrete GPU upload, the whole parent of a region.
    if (!isUMat_) mat_.copyTo(umat_);
    return xcore::bindDevice(umat_, ACCESS_READ, view_);
}

void checkOutput(OutputArray output, int rows, int cols, int type) {
    using kernels::Error;
    if (!output.isMat() && !output.isUMat() && !output.isMatx() && !output.isVector()) {
        throw Error(Error::Cause::Type, "dst must be a Mat, a UMat, a Matx or a std::vector");
    }
    if (output.fixedType() && output.type() != type) {
        throw Error(Error::Cause::Type, "dst has the fixed type " +
                                            nameOf(elementTypeOf(output.type())) +
                                            " but the result is " + nameOf(elementTypeOf(type)));
    }
    const auto failOnSize = [&](const std::string& limit) {
        throw Error(Error::Cause::Size, "dst " + limit + " but the result is " +
                                            format("%d x %d", rows, cols) + " (rows x columns)");
    };
    if (output.fixedSize() && (output.dims() > 2 || output.size() != Size(cols, rows))) {
        failOnSize(format("has the fixed size %d x %d", output.rows(), output.cols()));
    }
    if (output.isVector() && rows > 1 && cols > 1) failOnSize("is a std::vector");
}

}  // namespace cv::xcore
