// The report's plots, as SVG whose colours come from the page's classes.
#pragma once

#include <string>

#include "compare/verdicts.hpp"

namespace perf {

// The change and its margin, on a scale that reaches the factor `reach` on each side.
std::string changePlot(const Change& change, double threshold, double reach);

// Each run's distribution, and its samples in the order in which they were taken.
std::string histogramPlot(const Change& change);
std::string sequencePlot(const Change& change);

}  // namespace perf
