#include "program/tags.hpp"

#include <algorithm>
#include <iostream>
#include <opencv2/ts/definition.hpp>
#include <opencv2/ts/tags.hpp>
#include <set>

#include "common/text.hpp"
#include "program/settings.hpp"

namespace cvtest {
namespace {

using Tags = std::vector<std::string>;

// The first of each pair brings the second with it. Chains go from top to bottom.
constexpr std::pair<const char*, const char*> kImplied[] = {
    {CV_TEST_TAG_MEMORY_14GB, CV_TEST_TAG_MEMORY_6GB},
    {CV_TEST_TAG_MEMORY_6GB, CV_TEST_TAG_MEMORY_2GB},
    {CV_TEST_TAG_MEMORY_2GB, CV_TEST_TAG_MEMORY_1GB},
    {CV_TEST_TAG_MEMORY_1GB, CV_TEST_TAG_MEMORY_512MB},
    {CV_TEST_TAG_VERYLONG, CV_TEST_TAG_DEBUG_VERYLONG},
    {CV_TEST_TAG_VERYLONG, CV_TEST_TAG_LONG},
    {CV_TEST_TAG_DEBUG_VERYLONG, CV_TEST_TAG_DEBUG_LONG},
    {CV_TEST_TAG_LONG, CV_TEST_TAG_DEBUG_LONG},
    {CV_TEST_TAG_SIZE_4K, CV_TEST_TAG_SIZE_FULLHD},
    {CV_TEST_TAG_SIZE_FULLHD, CV_TEST_TAG_SIZE_HD}};

constexpr std::pair<const char*, const char*> kInParameter[] = {
    {"64F", CV_TEST_TAG_TYPE_64F},
    {"1280x720", CV_TEST_TAG_SIZE_HD},
    {"1920x1080", CV_TEST_TAG_SIZE_FULLHD},
    {"3840x2160", CV_TEST_TAG_SIZE_4K}};

std::set<std::string> current;

bool has(const std::string& pattern) {
    return std::any_of(current.begin(), current.end(),
                       [&](const std::string& tag) { return matchesGlob(tag, pattern); });
}

void add(const Tags& tags) {
    current.insert(tags.begin(), tags.end());
    for (const auto& [tag, implied] : kImplied) {
        if (current.count(tag) > 0) current.insert(implied);
    }
}

void skipIfExcluded() {
    const Settings& chosen = settings();
    if (std::any_of(chosen.forcedTags.begin(), chosen.forcedTags.end(), has)) return;
    Tags skipped = chosen.skippedTags;
    skipped.emplace_back(CV_TEST_TAG_VERYLONG);
    if (!chosen.runsBigData) skipped.emplace_back(CV_TEST_TAG_MEMORY_6GB);
    for (const std::string& tag : skipped) {
        if (has(tag) && std::count(chosen.enabledTags.begin(), chosen.enabledTags.end(), tag) == 0)
            throw SkipTestException("it has the tag " + tag + "; --test_tag_enable runs it");
    }
}

}  // namespace

void beginTags(const std::string& parameter, bool needsOpenCl) {
    current.clear();
    for (const auto& [text, tag] : kInParameter) {
        if (parameter.find(text) != std::string::npos) add({tag});
    }
    if (needsOpenCl) add({CV_TEST_TAG_OPENCL});
    skipIfExcluded();
}

void endTags() {
    if (settings().printsTags)
        std::cout << "[     TAGS ] " << joined({current.begin(), current.end()}, ", ") << '\n';
}

// Only here is a test known to have all its tags.
void applyTestTags(const Tags& tags) {
    add(tags);
    for (const std::string& tag : settings().requiredTags) {
        if (!has(tag)) throw SkipTestException("it lacks the tag " + tag + " of --test_tag");
    }
    skipIfExcluded();
}

}  // namespace cvtest
