// Makes an accumulation from a seed and runs it on regions of guard-filled parents.
#pragma once

#include "accumulate_reference.hpp"
#include "arrays.hpp"
#include "backend.hpp"

namespace opencv_test {

struct AccumulateKind {
    Accumulation operation;
    int srcDepth, dstDepth;
};

// Every operation with every pair of depths that it takes there.
vector<AccumulateKind> accumulateKinds(const Backend& backend);

class AccumulateTester {
public:
    // Integers are uniform over their types.
    AccumulateTester(AccumulateKind kind, const vector<int>& sizes, int channels = 1);

    AccumulateTester& masked(bool isMasked = true);
    AccumulateTester& margins(Margins margins);

    // Tests may change the operands before running.
    AccumulateArguments arguments;

    // Fails the test if a guard or an input changes, or if another backend does the work.
    Mat run(const Backend& backend) const;

    // Runs it, and checks every element.
    void check(const Backend& backend) const;

    string description() const;

private:
    RNG rng_;
    Margins margins_ = kOddMargins;
};

}  // namespace opencv_test
