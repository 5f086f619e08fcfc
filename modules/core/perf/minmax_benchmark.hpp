// One timed and sanity-checked search, by whichever implementation is selected.
#pragma once

#include <ostream>

#include "benchmark.hpp"
#include "opencv_peers.hpp"

namespace opencv_test {

struct MinMaxCase {
    Search search;
    Size size;
    int depth;
    bool isMasked = false;
};

// As "minMaxLoc 1920x1080 32F masked".
void PrintTo(const MinMaxCase& problem, std::ostream* stream);

// minMaxLoc on each depth, with and without a mask, and the other searches on two, at each size.
vector<MinMaxCase> minMaxCasesAt(const vector<Size>& sizes);

class MinMaxBenchmark : public Benchmark<MinMaxCase> {
protected:
    void run(Pace pace);

private:
    template <class Array>
    void runOn(Pace pace);
};

}  // namespace opencv_test
