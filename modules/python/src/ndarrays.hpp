// All that needs numpy's C interface, which reads an array's header far faster than any protocol.
#pragma once

#include "arguments.hpp"
#include "layout.hpp"

namespace xcore_python {

void importNumpy();

bool isNdarray(nb::handle object);
int axesOf(nb::handle ndarray);
bool hasOnlyEmptyAxes(nb::handle ndarray);
int64_t sizeOf(nb::handle ndarray);

// The object itself, or a copy that the kernels can read: of a list, say, or of bytes in the other
// order. Throws Error if numpy makes no array of numbers of it. With `wantsReals`, a list of
// integers gives float64.
nb::object readable(const char* name, nb::handle object, bool wantsReals);

// Throws Error unless the kernels can write to it.
void checkWritable(const char* name, nb::handle ndarray);

// A complex number is an element of two channels, and an array with no axis has one of size 1.
void describeNdarray(const char* name, nb::handle ndarray, ArrayView& view);

// How an array shows a view's elements.
struct Presentation {
    bool isComplex = false;  // or else several channels are a last axis
    bool isScalar = false;   // with no axis
};

// Of the view's type, shape and gapless strides. The view then points at it.
nb::object newNdarray(ArrayView& view, Presentation presentation = {});

// A row-major one of at most two axes, for a result to be written to `data`.
template <class T>
nb::object newList(ArrayView view, T*& data) {
    layOut(view, {0, 1});
    nb::object array = newNdarray(view);
    data = static_cast<T*>(view.host);
    return array;
}

nb::object dtypeOf(xcore_kernels::Depth depth);

}  // namespace xcore_python
