// One timed and sanity-checked call of an exp function, by whichever implementation is selected.
#pragma once

#include <ostream>

#include "benchmark.hpp"
#include "exp_reference.hpp"

namespace opencv_test {

struct ExpCase {
    ExpFunction function;
    int rows, cols;
    int axis = 1;
    int depth = CV_32F;
};

// As "softmax 8400 rows of 80 32F", or "columns of".
void PrintTo(const ExpCase& problem, std::ostream* stream);

// Every function on an image's worth of scores, in both depths.
vector<ExpCase> everyExpFunction();

class ExpBenchmark : public Benchmark<ExpCase> {
protected:
    void run(Pace pace);

private:
    template <class Array>
    void runOn(Pace pace);
};

}  // namespace opencv_test
