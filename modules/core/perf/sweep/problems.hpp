// One random job, as a call of xcore and of each peer that can do it.
#pragma once

#include <functional>

#include "benchmark.hpp"

namespace opencv_test::sweep {

struct Contender {
    string name;
    std::function<void()> call;
    bool hasOwnThreads = false;  // which go on spinning after a call
};

struct Problem {
    string name;
    Pace pace = Pace::BackToBack;
    double limit = 0.95;             // the least share of the fastest peer's speed that is expected
    vector<Contender> contenders{};  // xcore first
    // Makes one such call on fresh data, and gives what all of them must agree on.
    std::function<Mat(const Contender&)> outcomeOf{};
    double tolerance = 0;  // relative to the largest result
};

struct Selection {
    int seed;
    bool onDevice;
    string family;  // a part of the name of a family of functions
};

// The same seed and number give the same problem, with its longest size divided by `shrinkage`. It
// is empty if it is of another family.
Problem drawProblem(const Selection& selection, int number, int shrinkage = 1);

}  // namespace opencv_test::sweep
