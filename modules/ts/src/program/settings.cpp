#include "program/settings.hpp"

#include <opencv2/ts/program.hpp>

#include "common/text.hpp"

namespace cvtest {

uint64 param_seed = Settings::kDefaultSeed;
bool skipUnstableTests = false;

Settings& settings() {
    static Settings instance;
    return instance;
}

std::vector<Flag> commonFlags() {
    Settings& chosen = settings();
    const auto listInto = [](std::vector<std::string>& tags) {
        return [&tags](const std::string& text) { tags = split(text, ','); };
    };
    return {
        {"--gtest_param_filter", "PATTERNS",
         "Run the tests whose parameter matches one of these globs, which colons separate.",
         into(chosen.parameterFilter)},
        {"--test_tag", "TAGS", "Skip tests that apply tags, but not all of these.",
         listInto(chosen.requiredTags)},
        {"--test_tag_skip", "TAGS",
         "Skip tests with any of these tags, as well as mem_6gb and verylong.",
         listInto(chosen.skippedTags)},
        {"--test_tag_enable", "TAGS", "Take these off that list.", listInto(chosen.enabledTags)},
        {"--test_tag_force", "TAGS", "Run tests with any of these, whatever else they have.",
         listInto(chosen.forcedTags)},
        {"--test_tag_print", "", "Print each test's tags.", into(chosen.printsTags)},
        {"--test_bigdata", "", "The same as --test_tag_enable=mem_6gb.", into(chosen.runsBigData)},
        {"--test_require_data", "", "Fail, not skip, a test whose optional data is missing.",
         into(chosen.requiresData)},
        {"--skip_unstable", "", "Set cvtest::skipUnstableTests.", into(skipUnstableTests)}};
}

}  // namespace cvtest
