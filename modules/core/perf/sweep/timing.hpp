// Checks a problem's results, and times xcore beside its fastest peer.
#pragma once

#include "problems.hpp"

namespace opencv_test::sweep {

struct Timing {
    double seconds;  // xcore's
    double ratio;    // the peer's time over that
    string peer, path;
};

// The first peer whose result differs from xcore's by more than rounding, or else nothing.
string findDissenter(const Problem& problem);

// The contenders take that many turns, and the ratio is the median of the turns'.
Timing timeInTurns(const Problem& problem, int turns);

}  // namespace opencv_test::sweep
