// The flags of a perf program.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/flags.hpp"
#include "timing/criteria.hpp"

namespace perf {

enum class Strategy { kSimple, kBase };

// A value is optional where it matters whether the user asked for it.
struct Options {
    std::vector<std::string> impls;  // several are compared
    bool listsImpls = false;
    std::optional<int> rounds;
    double roundSeconds = 0.15;

    std::optional<int> minSamples, forceSamples;
    std::optional<Strategy> strategy;
    double timeLimit = 3, maxOutlierPercent = 8, maxDeviation = 1;
    std::optional<CriterionKind> criterion;  // with the user's parameters
    std::optional<double> timeout;

    std::optional<int> warmUpRuns;
    std::optional<double> warmUpSeconds, idleSeconds;
    std::optional<bool> isCold;
    double batchSeconds = 20e-6, skipSeconds = 0;
    bool timesDevice = true;
    int threads = -1;

    bool writesSanity = false, rewritesSanity = false;
    std::string validationToRead, validationToWrite;
    std::string json, csv, markdown, googleBenchmark;

    bool compares() const { return impls.size() > 1; }
};

class OptionsReader {
public:
    // The first implementation is the default.
    explicit OptionsReader(std::vector<std::string> impls);

    // Their setters write to this object.
    std::vector<cvtest::Flag> flags();

    // It throws std::invalid_argument if the flags contradict each other.
    Options finish();

private:
    void selectImpls(const std::string& list);
    void selectCriterion(const std::string& name);
    std::vector<cvtest::Flag> criterionFlags();

    std::vector<std::string> knownImpls_;
    Options read_;
    std::string criterionName_ = "stdrel";
    bool verifiesSanity_ = false, runsPlain_ = false, profiles_ = false, batchesNothing_ = false;
};

// Those of the running program.
Options& options();

}  // namespace perf
