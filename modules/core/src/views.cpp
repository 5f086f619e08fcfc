#include "views.hpp"

#include <algorithm>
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

bool Shape::operator==(const Shape& other) const {
    if (dims <= 2 && other.dims <= 2) return rows() == other.rows() && cols() == other.cols();
    return std::equal(sizes, sizes + dims, other.sizes, other.sizes + other.dims);
}

std::string Shape::text() const {
    std::string text = format("%d x %d", rows(), cols());
    for (int axis = 2; axis < dims; ++axis) text += format(" x %d", sizes[axis]);
    return text;
}

void Input::fetch(const char* name, InputArray array) {
    if (array.isMatVector() || array.isUMatVector() ||
        array.kind() == _InputArray::STD_VECTOR_VECTOR) {
        throw kernels::Error(kernels::Error::Cause::Type,
                             std::string(name) + " is a list of arrays; it must be one array");
    }
    if (array.isUMat()) return describe(umat_.emplace(array.getUMat()), view_);
    mat_ = &ownMat_.emplace(array.getMat());
    xcore::bindHost(*mat_, view_);
    // An empty vector's header has lost its type.
    if ((array.getFlags() & _InputArray::FIXED_TYPE) != 0) view_.type = elementTypeOf(array.type());
}

void Input::hold() {
    if (mat_ && !ownMat_) mat_ = &ownMat_.emplace(*mat_);
}

void Input::bindMapped() {
    if (!mat_) mat_ = &ownMat_.emplace(umat_->getMat(ACCESS_READ));
    view_.buffer = nullptr;
    xcore::bindHost(*mat_, view_);
}

bool Input::bindDevice() {
    if (view_.empty()) return true;
    if (!umat_) {
        // Mat::getUMat would expose, and on a discrete GPU upload, the whole parent of a region.
        // OpenCV uploads a region rightly only if it has two dimensions.
        const bool needsCopy = mat_->dims > 2 && !mat_->isContinuous();
        (needsCopy ? mat_->clone() : *mat_).copyTo(umat_.emplace());
    }
    return xcore::bindDevice(*umat_, ACCESS_READ, view_);
}

}  // namespace cv::xcore
