// Makes a gemm problem from a seed and runs it on regions of guard-filled parents.
#pragma once

#include "backend.hpp"
#include "gemm_reference.hpp"

namespace opencv_test {

struct Shape {
    int m, n, k;
};

// Columns and rows of guards on each side of a region.
struct Margins {
    int left, right, vertical;
};
constexpr Margins kNoMargins{0, 0, 0};
constexpr Margins kGapless{0, 0, 2};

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

    string description() const;

private:
    Shape shape_;
    Margins margins_{3, 2, 1};
};

bool haveSameBits(const Mat& first, const Mat& second);

// The route of the last call, without the mark of a split k.
string lastRoute();

}  // namespace opencv_test
