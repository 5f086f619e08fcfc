// Takes each test's measurements to the console, GoogleTest's XML and the program's results.
#pragma once

#include <gtest/gtest.h>

#include "results/results.hpp"
#include "timing/sampler.hpp"

namespace perf {

// Of the running test, with no rounds.
Measurement blankMeasurement(const std::string& impl);

// The sampler of one of its rounds says what the outliers are.
void printStatistics(const Measurement& measurement, const Sampler& sampler);

// As OpenCV's report.py and summary.py read them, with the rounds of earlier passes.
void recordProperties(const Measurement& measurement, const Sampler& sampler, double bytesIn,
                      double bytesOut);

// Those scripts take a test's status only from an attribute, which GoogleTest has no way to set.
// Without it they would show a skipped test with a time of 0.
void markSkippedTestsInXml();

// It joins results() when the test ends, since that may yet fail.
void submit(Measurement measurement);

class ResultCollector : public testing::EmptyTestEventListener {
    void OnTestEnd(const testing::TestInfo& test) override;
};

}  // namespace perf
