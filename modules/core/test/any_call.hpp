// A random call of any function, for the tests of the rules that they all share.
#pragma once

#include <functional>

#include "backend.hpp"

namespace opencv_test {

using Arguments = vector<_InputOutputArray>;

struct AnyCall {
    string name;
    vector<Mat> arrays;  // the inputs, and then the outputs as they start
    size_t outputs;
    // Returns what the function does, as numbers.
    std::function<vector<double>(const Arguments&)> call;
    double tolerance = 0;  // between backends, relative to the largest result

    size_t firstOutput() const { return arrays.size() - outputs; }
    string description() const;

    // The outputs, and then what was returned. `placed` stands in for `arrays`.
    vector<Mat> runOn(vector<Mat> placed) const;
    vector<Mat> runOn(vector<UMat> placed) const;
    vector<Mat> runOnCopies(bool onDevice) const;
};

// One of each function. XCORE_SEED chooses others.
vector<AnyCall> drawCalls(int round);

testing::AssertionResult areSame(const vector<Mat>& actual, const vector<Mat>& expected);

}  // namespace opencv_test
