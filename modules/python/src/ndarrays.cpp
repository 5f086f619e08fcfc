#include "ndarrays.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>

#include <optional>
#include <string>

#include "base/error.hpp"

namespace xcore_python {
namespace {

using xcore_kernels::Depth;
using xcore_kernels::ElementType;
using xcore_kernels::Error;

PyArrayObject* raw(nb::handle ndarray) { return reinterpret_cast<PyArrayObject*>(ndarray.ptr()); }

nb::object owned(PyObject* result) {
    if (!result) throw nb::python_error();
    return nb::steal(result);
}

// By kind and size, since numpy has several numbers for some types.
std::optional<ElementType> typeOf(PyArrayObject* array) {
    const auto bytes = PyArray_ITEMSIZE(array);
    const auto bySize = [](auto size, Depth one, Depth two, Depth four, Depth eight) {
        return size == 1 ? one : size == 2 ? two : size == 4 ? four : eight;
    };
    switch (PyArray_TYPE(array)) {
        case NPY_BOOL:
            return {{Depth::Bool, 1}};
        case NPY_HALF:
            return {{Depth::F16, 1}};
        case NPY_FLOAT:
            return {{Depth::F32, 1}};
        case NPY_DOUBLE:
            return {{Depth::F64, 1}};
        case NPY_CFLOAT:
            return {{Depth::F32, 2}};
        case NPY_CDOUBLE:
            return {{Depth::F64, 2}};
        default:
            break;
    }
    if (PyArray_ISSIGNED(array))
        return {{bySize(bytes, Depth::S8, Depth::S16, Depth::S32, Depth::S64), 1}};
    if (PyArray_ISUNSIGNED(array))
        return {{bySize(bytes, Depth::U8, Depth::U16, Depth::U32, Depth::U64), 1}};
    return std::nullopt;
}

// numpy has no bfloat16, so that gets the integer of its size.
int typeNumberOf(Depth depth) {
    constexpr int kNumbers[] = {NPY_UINT8, NPY_INT8,   NPY_UINT16, NPY_INT16, NPY_UINT32,
                                NPY_INT32, NPY_UINT64, NPY_INT64,  NPY_HALF,  NPY_UINT16,
                                NPY_FLOAT, NPY_DOUBLE, NPY_BOOL};
    return kNumbers[static_cast<int>(depth)];
}

}  // namespace

void importNumpy() {
    if (_import_array() < 0) throw nb::python_error();
}

bool isNdarray(nb::handle object) { return PyArray_Check(object.ptr()); }

int axesOf(nb::handle ndarray) { return PyArray_NDIM(raw(ndarray)); }

bool hasOnlyEmptyAxes(nb::handle ndarray) {
    const npy_intp* const shape = PyArray_DIMS(raw(ndarray));
    return axesOf(ndarray) > 0 &&
           std::all_of(shape, shape + axesOf(ndarray), [](npy_intp size) { return size == 0; });
}

int64_t sizeOf(nb::handle ndarray) { return PyArray_SIZE(raw(ndarray)); }

nb::object readable(const char* name, nb::handle object, bool wantsReals) {
    if (isNdarray(object) && !PyArray_CheckExact(object.ptr()) &&
        helper("numpy.ma", "is_masked")(object).is(Py_True)) {
        throw Error(Error::Cause::Type, std::string(name) +
                                            " has masked elements, which would count like any "
                                            "other; pass its data and a mask, or fill it");
    }
    if (isNdarray(object) && PyArray_ISBEHAVED_RO(raw(object))) return nb::borrow(object);
    PyObject* const converted = PyArray_CheckFromAny(
        object.ptr(), nullptr, 0, 0, NPY_ARRAY_ALIGNED | NPY_ARRAY_NOTSWAPPED, nullptr);
    if (!converted &&
        (PyErr_ExceptionMatches(PyExc_ValueError) || PyErr_ExceptionMatches(PyExc_TypeError))) {
        const nb::python_error cause;
        throw Error(Error::Cause::Type,
                    std::string(name) + " is not an array: " + nb::str(cause.value()).c_str());
    }
    nb::object array = owned(converted);
    if (!isNdarray(object) && !typeOf(raw(array)))
        failOnKind(name, object, "an array of numbers or a cv2.UMat");
    const bool isList = PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
    return wantsReals && isList && PyArray_ISINTEGER(raw(array))
               ? owned(PyArray_Cast(raw(array), NPY_DOUBLE))
               : array;
}

void checkWritable(const char* name, nb::handle ndarray) {
    PyArrayObject* const array = raw(ndarray);
    const auto fail = [&](const char* fault) {
        throw Error(Error::Cause::Value, std::string(name) + " cannot be written: " + fault);
    };
    if (!PyArray_ISWRITEABLE(array)) fail("it is read-only");
    if (!PyArray_ISALIGNED(array)) fail("its elements are not aligned");
    if (!PyArray_ISNOTSWAPPED(array)) fail("its bytes are not in this machine's order");
    if (PyArray_IS_C_CONTIGUOUS(array)) return;
    ArrayView view;
    describeNdarray(name, ndarray, view);
    if (mayOverlapItself(view)) fail("its elements overlap each other, as in a broadcast");
}

void describeNdarray(const char* name, nb::handle ndarray, ArrayView& view) {
    PyArrayObject* const array = raw(ndarray);
    const std::optional<ElementType> type = typeOf(array);
    if (!type) {
        throw Error(
            Error::Cause::Type,
            std::string(name) + " has the dtype " +
                nb::str(nb::handle(reinterpret_cast<PyObject*>(PyArray_DESCR(array)))).c_str() +
                "; it must hold booleans, integers or floats of up to 64 bits");
    }
    const int axes = PyArray_NDIM(array);
    if (axes >= ArrayView::kMaxDims) {
        throw Error(Error::Cause::Size, std::string(name) + " has " + std::to_string(axes) +
                                            " axes; it may have at most 32");
    }
    view.type = *type;
    view.dims = std::max(axes, 1);
    view.shape[0] = 1;
    view.strides[0] = type->bytes();
    for (int axis = 0; axis < axes; ++axis) {
        view.shape[axis] = PyArray_DIM(array, axis);
        view.strides[axis] = PyArray_STRIDE(array, axis);
    }
    view.host = PyArray_DATA(array);
}

nb::object newNdarray(ArrayView& view, Presentation presentation) {
    npy_intp shape[ArrayView::kMaxDims + 1], strides[ArrayView::kMaxDims + 1];
    std::copy_n(view.shape, view.dims, shape);
    std::copy_n(view.strides, view.dims, strides);
    int axes = presentation.isScalar ? 0 : view.dims, number = typeNumberOf(view.type.depth);
    if (presentation.isComplex) {
        number = view.type.depth == Depth::F32 ? NPY_CFLOAT : NPY_CDOUBLE;
    } else if (view.type.channels > 1) {
        shape[axes] = view.type.channels;
        strides[axes++] = bytesOf(view.type.depth);
    }
    nb::object array =
        owned(PyArray_New(&PyArray_Type, axes, shape, number, strides, nullptr, 0, 0, nullptr));
    view.host = PyArray_DATA(raw(array));
    return array;
}

nb::object dtypeOf(Depth depth) {
    return owned(reinterpret_cast<PyObject*>(PyArray_DescrFromType(typeNumberOf(depth))));
}

}  // namespace xcore_python
