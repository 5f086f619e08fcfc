// The --perf_* flags.
#pragma once

#include <cstdint>
#include <opencv2/ts/ts_perf.hpp>
#include <optional>
#include <string>
#include <vector>

namespace perf {

// A limit is optional where it matters whether the user asked for it.
struct Options {
    Program program;
    std::vector<std::string> impls;  // several are compared
    std::optional<int> minSamples, forceSamples;
    double timeLimit = 3;
    double maxOutlierPercent = 8;
    double maxDeviation = 1;
    PERF_STRATEGY strategy = PERF_STRATEGY_DEFAULT;
    uint64_t seed = kDefaultSeed;
    int threads = -1;
    int rounds = 3;
    double roundSeconds = 0.15;
    bool writesSanity = false, listsImpls = false;
    std::string validationToRead, validationToWrite;

    static constexpr uint64_t kDefaultSeed = 809564;

    bool compares() const { return impls.size() > 1; }
};

// Throws std::invalid_argument, naming the flag. GoogleTest must have taken its flags out already.
Options parseOptions(const Program& program, int argc, const char* const* argv);

std::string optionsHelp();

// Those of the running program.
Options& options();

}  // namespace perf
