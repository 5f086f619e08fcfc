// A checked product with its transpositions folded into strides, as both back ends see it.
// `Pointer` is T* on the host and ocl::DevicePointer on a device.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/arithmetic.hpp"

namespace xcore_kernels::gemm {

// Steps count scalars, so a complex element is two steps wide.
template <class Pointer>
struct Matrix {
    Pointer data;
    int64_t rowStep, colStep;

    Matrix from(int64_t row, int64_t col) const {
        return {data + (row * rowStep + col * colStep), rowStep, colStep};
    }
    Matrix transposed() const { return {data, colStep, rowStep}; }
    bool operator==(const Matrix& other) const {
        return data == other.data && rowStep == other.rowStep && colStep == other.colStep;
    }
};

struct Extent {
    int64_t rows, cols;
    int parts;  // scalars in an element: 1, or 2 if complex

    Extent transposed() const { return {cols, rows, parts}; }
    int64_t width() const { return cols * parts; }
};

// An odd multiple of 16 scalars keeps the rows of a packed A in different cache sets.
constexpr int64_t packedRowStep(int64_t scalars) { return roundUp(scalars, 16) | 16; }

// A cut of k into parts that are summed separately. The last may be shorter.
struct Slices {
    int64_t count, depth;

    // At most `wanted`, each a multiple of `grain`, which is usually a whole vector.
    static constexpr Slices of(int64_t k, int64_t wanted, int64_t grain = 16) {
        const int64_t depth = roundUp(divideUp(k, wanted), grain);
        return {divideUp(k, depth), depth};
    }
};

// All that may decide the order of a sum. A row step or an address must not, so a matrix with one
// row or column, whose layout is a matter of its step, counts as neither row- nor column-major.
struct Shape {
    enum class Layout : uint8_t { RowMajor, ColumnMajor, Vector };

    int64_t m, n, k;
    int parts;
    Layout a, b, c, d;

    Shape transposed() const { return {n, m, k, parts, flip(b), flip(a), flip(c), flip(d)}; }

    template <class Pointer>
    static Layout layoutOf(const Matrix<Pointer>& matrix, int64_t rows, int64_t cols) {
        if (rows == 1 || cols == 1) return Layout::Vector;
        const bool byRows =
            matrix.rowStep == 0 || std::abs(matrix.colStep) <= std::abs(matrix.rowStep);
        return byRows ? Layout::RowMajor : Layout::ColumnMajor;
    }

private:
    static Layout flip(Layout layout) {
        if (layout == Layout::Vector) return layout;
        return layout == Layout::RowMajor ? Layout::ColumnMajor : Layout::RowMajor;
    }
};

// How D meets the inputs. Being C itself does not count: each element of C is read just before the
// same element of D is written.
enum class Overlap : uint8_t {
    None,
    RowByRow,        // each row of D lies on the same row of A, and on nothing else
    ColumnByColumn,  // likewise with B
    Any
};

// d = alpha * a * b + beta * c, for a of m x k and b of k x n. With k = 0 there is no first term,
// and with beta = 0 no second one; an absent operand has a null pointer and zero steps.
template <class Pointer>
struct Product {
    int64_t m, n, k;
    int parts;
    Matrix<Pointer> a, b, c, d;
    double alpha, beta;

    bool readsC() const { return beta != 0; }
    Extent output() const { return {m, n, parts}; }

    Shape shape() const {
        const Shape::Layout ofD = Shape::layoutOf(d, m, n);
        return {m,
                n,
                k,
                parts,
                Shape::layoutOf(a, m, k),
                Shape::layoutOf(b, k, n),
                readsC() ? Shape::layoutOf(c, m, n) : ofD,
                ofD};
    }

    // The same result, computed as its transpose.
    Product transposed() const {
        return {
            n,     m,   k, parts, b.transposed(), a.transposed(), c.transposed(), d.transposed(),
            alpha, beta};
    }

    Product block(Range rows, Range cols) const {
        return {rows.size,
                cols.size,
                k,
                parts,
                a.from(rows.begin, 0),
                b.from(0, cols.begin),
                c.from(rows.begin, cols.begin),
                d.from(rows.begin, cols.begin),
                alpha,
                beta};
    }

    Product moved(int64_t aScalars, int64_t bScalars, int64_t dScalars) const {
        Product product = *this;
        product.a.data = a.data + aScalars;
        product.b.data = b.data + bScalars;
        product.d.data = d.data + dScalars;
        return product;
    }

    // The bare sums over part of k, written to `sums`.
    Product slice(Range depth, const Matrix<Pointer>& sums) const {
        return {m,  n,    depth.size, parts, a.from(0, depth.begin), b.from(depth.begin, 0),
                {}, sums, 1,          0};
    }

    // A row-major matrix of the output's size, without gaps.
    Matrix<Pointer> outputAt(Pointer data) const { return {data, n * parts, parts}; }
};

// From one product to the next, in scalars.
struct Repeats {
    int64_t count, aStep, bStep, dStep;

    template <class Pointer>
    Product<Pointer> at(const Product<Pointer>& first, int64_t index) const {
        return first.moved(index * aStep, index * bStep, index * dStep);
    }
    Repeats transposed() const { return {count, bStep, aStep, dStep}; }
};

}  // namespace xcore_kernels::gemm
