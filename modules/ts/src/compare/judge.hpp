// Whether one case has changed by more than the machine could explain. doc/results.md has the rule
// and its error rates.
#pragma once

#include "compare/verdicts.hpp"

namespace perf {

// With fewer, a case's own noise is hardly known.
constexpr size_t kEnoughRounds = 3;

// Fills in the rest of a change whose sides both have samples.
void judge(Change& change, bool isSameCpu, double threshold);

}  // namespace perf
