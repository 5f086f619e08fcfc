// The fixed jobs of Pace and TeamPace. Stored results are compared by their times, so they must not
// change.
#pragma once

#include "results/results.hpp"

namespace perf {

Pace probeOneThread();

TeamPace probeTwoThreads();

}  // namespace perf
