// Whether each case has changed between two runs.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

namespace perf {

// The most serious first.
enum class Verdict { kFailed, kSlower, kUnsure, kFaster, kSame, kRemoved, kAdded, kSkipped };
const char* nameOf(Verdict verdict);

struct Change {
    std::string name;
    const Measurement *before = nullptr, *after = nullptr;
    Verdict verdict = Verdict::kSame;

    // These are set only if both have samples. The ratios are of after to before.
    double beforeSeconds = 0, afterSeconds = 0;
    double cycleRatio = 0;  // allowing for the processor's clock
    double margin = 0;      // the factor that noise could explain
    std::string doubt;      // why it is unsure

    bool isTimed() const { return beforeSeconds > 0; }
    double timeRatio() const { return afterSeconds / beforeSeconds; }
};

struct Comparison {
    // It throws std::runtime_error if they have no case in common. `threshold` is the least change
    // that counts, as a factor above 1.
    Comparison(const Results& before, const Results& after, double threshold);

    bool hasRegression() const;
    // Such as "2 slower, 40 same".
    std::string summary() const;

    const Results &before, &after;
    double threshold;
    std::vector<Change> changes;        // in the order of the later run
    std::vector<std::string> warnings;  // of what makes the runs hard to compare
};

// Such as "+10.0%".
std::string changeText(double ratio);

}  // namespace perf
