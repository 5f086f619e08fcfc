#include "call.hpp"

#include <nanobind/stl/string_view.h>

#include <string>
#include <vector>

#include "base/checks.hpp"
#include "base/copy.hpp"
#include "pool.hpp"

namespace xcore_python {
namespace {

using kernels::Depth;
using kernels::Error;

thread_local kernels::Path latestPath;
// The kernels warn without the GIL.
thread_local std::vector<std::string> warnings;
const kernels::Overrides noOverrides;

Depth depthNamed(std::string_view name) {
    for (int depth = 0; depth <= static_cast<int>(Depth::Bool); ++depth) {
        if (kernels::nameOf({static_cast<Depth>(depth), 1}) == name)
            return static_cast<Depth>(depth);
    }
    throw Error(Error::Cause::Type,
                "a UMat is " + std::string(name) + ", which xcore does not know");
}

nb::tuple shapeOf(ArrayView view) {
    spreadChannels(view);
    nb::list sizes;
    for (int axis = 0; axis < view.dims; ++axis) sizes.append(view.shape[axis]);
    return nb::tuple(sizes);
}

void* bufferOf(nb::handle handle, const ArrayView& view) {
    void* const buffer = PyLong_AsVoidPtr(handle.ptr());
    // One that was made while OpenCL was off has none.
    if (!buffer && !view.empty()) throw Call::Declined();
    return buffer;
}

}  // namespace

bool isUMat(nb::handle object) {
    return !object.is_none() && !isNdarray(object) &&
           XCORE_HELPER("_umat", "is_umat")(object).is(Py_True);
}

nb::handle unlessPlaceholder(nb::handle dst) {
    const bool isEmpty =
        isNdarray(dst) ? hasOnlyEmptyAxes(dst)
                       : isUMat(dst) && XCORE_HELPER("_umat", "was_never_created")(dst).is(Py_True);
    return isEmpty ? nb::handle(Py_None) : dst;
}

void* queueOfCv2() { return PyLong_AsVoidPtr(XCORE_HELPER("_umat", "queue")().ptr()); }

kernels::Path lastPath() { return latestPath; }

void raise(const char* function, const Error& error) {
    const nb::handle kind = error.cause() == Error::Cause::Type     ? PyExc_TypeError
                            : error.cause() == Error::Cause::OpenCl ? PyExc_RuntimeError
                                                                    : PyExc_ValueError;
    const nb::object exception =
        helper("opencv_xcore._errors", "make_error")(kind, function, error.what());
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
    throw nb::python_error();
}

void Call::bindUMat(nb::handle umat, bool writes, ArrayView& view) const {
    const auto facts = nb::cast<nb::tuple>(XCORE_HELPER("_umat", "describe")(umat, writes));
    const nb::tuple shape = facts[1], strides = facts[2];
    view.type = {depthNamed(nb::cast<std::string_view>(facts[0])), 1};
    view.dims = static_cast<int>(shape.size());
    for (int axis = 0; axis < view.dims; ++axis) {
        view.shape[axis] = nb::cast<int64_t>(shape[axis]);
        view.strides[axis] = nb::cast<int64_t>(strides[axis]);
    }
    view.offset = nb::cast<int64_t>(facts[3]);
    view.buffer = bufferOf(facts[4], view);
}

void Call::checkReal(const char* name, const ArrayView& view) const {
    if (view.type.channels == 1 || numbers_ == Numbers::RealOrComplex) return;
    throw Error(Error::Cause::Type,
                std::string(name) + " is complex; only gemm and matmul take complex numbers");
}

Presentation Call::read(const char* name, nb::handle object, ArrayView& view) {
    if (isUMat(object)) {
        if (queue_) {
            bindUMat(object, false, view);
            if (!firstUMat_) firstUMat_ = object;
            return {};
        }
        object = keep(XCORE_HELPER("_umat", "download")(object));
    }
    const nb::handle array = keep(readable(name, object, numbers_ != Numbers::Any));
    describeNdarray(name, array, view);
    checkReal(name, view);
    if (queue_ && !view.empty()) {
        ArrayView bytes;
        bindUMat(keep(XCORE_HELPER("_umat", "upload_bytes")(array)), false, bytes);
        view = gaplessLike(view);
        view.buffer = bytes.buffer;
    }
    return {view.type.channels == 2, axesOf(array) == 0};
}

void Call::write(nb::handle dst, ArrayView& view, const char* name) {
    auto& [given, written] = outputs_.at(outputCount_++);
    given = written = dst;
    if (isUMat(dst)) {
        if (queue_) return bindUMat(dst, true, view);
        written = keep(XCORE_HELPER("_umat", "download")(dst));
    }
    if (!isNdarray(written)) failOnKind(name, dst, "a numpy array, a cv2.UMat or None");
    // Of two outputs, only one is a UMat.
    if (queue_) throw Declined();
    checkWritable(name, written);
    describeNdarray(name, written, view);
    checkReal(name, view);
}

void Call::create(ArrayView& view, const AxisOrder& order, Presentation presentation) {
    nb::handle& written = outputs_.at(outputCount_++).written;
    view.host = view.buffer = nullptr;
    view.offset = 0;
    if (!queue_) {
        layOut(view, order);
        written = keep(newNdarray(view, returnsUMat_ ? Presentation{} : presentation));
        return;
    }
    written = keep(XCORE_HELPER("_umat", "allocate")(shapeOf(view), dtypeOf(view.type.depth),
                                                     firstUMat_ ? firstUMat_ : Py_None));
    ArrayView created;
    bindUMat(written, true, created);
    if (!view.empty())
        kernels::checkSameType({"the UMat that cv2 makes", created},
                               {"the result", ArrayView({view.type.depth, 1}, {})});
    view = gaplessLike(view);
    view.buffer = created.buffer;
}

void Call::bindOutput(const char* name, nb::handle dst, ArrayView& view, const AxisOrder& order,
                      Presentation presentation) {
    if (dst.is_none()) return create(view, order, presentation);
    const ArrayView result = view;
    view.host = view.buffer = nullptr;
    view.offset = 0;
    write(dst, view, name);
    matchShape(view, result);
    kernels::checkSameType({name, view}, {"the result", result});
    kernels::checkSameShape({name, view}, {"the result", result});
}

void Call::copy(const ArrayView& from, const ArrayView& to) const {
    perform(static_cast<double>(from.elements()),
            [&] { kernels::copyElements(context(), from, to); });
}

void Call::stage(ArrayView& view) {
    if (queue_) return;
    ArrayView dense = gaplessLike(view);
    keep(newNdarray(dense));
    copy(view, dense);
    view = dense;
}

void Call::densifyOutput(ArrayView& dst) {
    if (queue_ || hasDenseRows(dst)) return;
    isStaged_ = true;
    stagedTo_ = dst;
    stage(dst);
    stagedFrom_ = dst;
}

kernels::Context Call::context() const {
    return {pool(), noOverrides, [](const std::string& text) { warnings.push_back(text); }, queue_};
}

void Call::conclude(const std::optional<kernels::Path>& path) const {
    if (queue_) {
        for (const std::string& text : std::exchange(warnings, {}))
            helper("logging", "getLogger")("opencv_xcore").attr("warning")("%s", text.c_str());
    }
    if (!path) throw Declined();
    latestPath = *path;
}

nb::object Call::output(size_t index) {
    if (isStaged_) copy(stagedFrom_, stagedTo_);
    const auto& [given, written] = outputs_.at(index);
    if (queue_ || !returnsUMat_ || (given && !isUMat(given))) return nb::borrow(written);
    return XCORE_HELPER("_umat", "store")(written, given ? given : Py_None);
}

}  // namespace xcore_python
