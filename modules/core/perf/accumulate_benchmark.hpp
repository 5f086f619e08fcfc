// One timed and sanity-checked accumulation, by whichever implementation is selected.
#pragma once

#include <ostream>

#include "accumulate_reference.hpp"
#include "benchmark.hpp"

namespace opencv_test {

struct AccumulateCase {
    Accumulation operation;
    Size size;
    int srcType, dstDepth;
    bool isMasked = false;
};

// As "accumulate 1920x1080 8UC1 to 32F masked".
void PrintTo(const AccumulateCase& problem, std::ostream* stream);

// Each operation on typical types, with and without a mask, at each size.
vector<AccumulateCase> accumulateCasesAt(const vector<Size>& sizes);

class AccumulateBenchmark : public Benchmark<AccumulateCase> {
protected:
    void run(Pace pace);

private:
    template <class Array>
    void runOn(Pace pace);
};

}  // namespace opencv_test
