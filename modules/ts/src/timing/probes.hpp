// The fixed jobs of Pace. Stored results are compared by their times, so they must not change.
#pragma once

#include "results/results.hpp"

namespace perf {

// All but the handoff.
Pace probeOneThread();

double probeHandoff();

}  // namespace perf
