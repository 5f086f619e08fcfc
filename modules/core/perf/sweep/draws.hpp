// Random sizes, layouts and contents, which describe themselves.
#pragma once

#include <initializer_list>

#include "benchmark.hpp"

namespace opencv_test::sweep {

// All that one problem draws. Its arrays share a kind of layout and a kind of data.
class Draws {
public:
    Draws(uint64 seed, int number, int shrinkage);

    bool oneIn(int count) { return rng_(count) == 0; }

    template <class T>
    T among(std::initializer_list<T> choices) {
        return choices.begin()[rng_(static_cast<unsigned>(choices.size()))];
    }

    // Log-uniform from 1 to `most`, and one time in four a power of two.
    int length(int most);
    // The one size of a problem that its shrinkage divides. All other draws stay the same.
    int shrunk(int size) const { return (size + shrinkage_ - 1) / shrinkage_; }
    Size imageSize();

    // With values in [low, high), unless the data is subnormal.
    template <class Array>
    Array array(Size size, int type, double low, double high) {
        return placed<Array>(content(size, type, low, high));
    }

    // Empty two times in three.
    template <class Array>
    Array mask(Size size) {
        return placed<Array>(maskContent(size));
    }

    bool isSubnormal() const { return data_ == Data::Subnormal; }

    // As " odd steps, sorted".
    string describe() const;

private:
    enum class Layout { Gapless, OddSteps, PowerOfTwoSteps };
    enum class Data { Random, Sorted, Constant, Subnormal };

    Mat content(Size size, int type, double low, double high);
    Mat maskContent(Size size);
    // The width of the parent, and the region's first column.
    Point placeRows(int width);

    template <class Array>
    Array placed(const Mat& source) {
        if (source.empty()) return {};
        const Point place = placeRows(source.cols);
        const Array parent(source.rows, place.x, source.type(), Scalar::all(0));
        Array region = parent.colRange(place.y, place.y + source.cols);
        source.copyTo(region);
        return region;
    }

    RNG rng_;  // not for contents, which would make later draws depend on the sizes
    int shrinkage_;
    Layout layout_;
    Data data_;
    const char* maskKind_ = "";
};

}  // namespace opencv_test::sweep
