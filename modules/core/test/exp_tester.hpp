// Draws inputs from a seed, and runs one of the exp functions on regions of guard-filled parents.
#pragma once

#include "arrays.hpp"
#include "backend.hpp"
#include "exp_reference.hpp"

namespace opencv_test {

class ExpTester {
public:
    using Draw = std::function<double(RNG& rng, int index)>;

    explicit ExpTester(ExpFunction function, int depth = CV_32F) : call_{function}, depth_(depth) {}

    ExpTester& elements(int count) { return sizes({1, count}); }
    ExpTester& sizes(const vector<int>& sizes, int channels = 1);
    ExpTester& axis(int axis);
    // Without it, scaleExp divides by the sum of exp.
    ExpTester& scale(xcore::ExtFloat scale);

    // By default they are uniform in [90, 100), where a float's exp overflows.
    ExpTester& range(double low, double high);
    ExpTester& values(Draw draw);

    ExpTester& iterations(int count);
    ExpTester& margins(Margins margins);
    ExpTester& inPlace(bool isInPlace = true);

    // Checks every element of each iteration, and returns the last result. It also fails the test
    // if a guard or the input changes, or if another backend does the work.
    Mat check(const Backend& backend) const;

private:
    Mat run(const Backend& backend, const ExpCall& call, const Mat& src) const;

    ExpCall call_;
    int depth_, channels_ = 1, iterations_ = 1;
    vector<int> sizes_{1, 1};
    Draw draw_ = [](RNG& rng, int) { return rng.uniform(90.0, 100.0); };
    Margins margins_ = kOddMargins;
    bool hasScale_ = false, isInPlace_ = false;
};

// 32F, and 64F where the backend has it.
vector<int> realDepths(const Backend& backend);

}  // namespace opencv_test
