// Makes a gemm problem from a seed and runs it on regions of guard-filled parents.
#pragma once

#include "arrays.hpp"
#include "backend.hpp"
#include "gemm_reference.hpp"

namespace opencv_test {

struct Shape {
    int m, n, k;
};

// NaN spoils any result that reads it.
Guarded amongNans(const Mat& content, Margins margins);

// Counts each part of a complex element as a column.
void setScalar(Mat& matrix, int row, int scalar, double value);

class GemmTester {
public:
    enum class Data { Signed, Positive, SmallIntegers };

    GemmTester(Shape shape, int type, int flags = 0, Data data = Data::Signed);

    GemmTester& weights(double alpha, double beta);
    GemmTester& margins(Margins margins);

    // Tests may change the operands before running.
    GemmArguments arguments;

    // Fails the test if a guard or an input changes, or if another backend does the work.
    Mat run(const Backend& backend) const;

    // Runs it, and checks every element against the bound.
    void check(const Backend& backend) const;

    // Whether forcing that route, and so many slices of k, has its effect on this shape.
    bool suits(const string& route, int slices = 1) const;

    string description() const;

private:
    Shape shape_;
    Margins margins_ = kOddMargins;
};

}  // namespace opencv_test
