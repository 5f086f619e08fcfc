// What perf and accuracy programs are both told on their command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/flags.hpp"

namespace cvtest {

struct Settings {
    static constexpr uint64_t kDefaultSeed = 809564;

    std::filesystem::path dataRoot;  // empty if none is set
    std::string dataFolder;
    std::string parameterFilter = "*";
    std::optional<int> threads;
    std::vector<std::string> requiredTags, skippedTags, enabledTags, forcedTags;
    bool printsTags = false, runsBigData = false, requiresData = false, writesRegression = false;
};

// Those of the running program.
Settings& settings();

std::vector<Flag> commonFlags();

}  // namespace cvtest
