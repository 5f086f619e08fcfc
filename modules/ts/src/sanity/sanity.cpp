#include "sanity/sanity.hpp"

#include <iostream>
#include <map>
#include <opencv2/ts/program.hpp>
#include <optional>
#include <set>
#include <utility>

#include "common/record_file.hpp"
#include "program/current_test.hpp"
#include "program/settings.hpp"
#include "sanity/sanity_record.hpp"

namespace perf {
namespace {

std::optional<cvtest::RecordFile> file;
SanityWriting writing = SanityWriting::kNone;
std::set<std::string> stored;  // by this process
bool anyCheck = false;
std::string pending;                          // the running test's new record
std::map<std::string, std::string> users;     // the parameter that first used each record
std::map<std::string, std::string> unstored;  // as XML, since the arrays may be gone at the end

std::string currentRecordName() {
    const testing::TestInfo& test = cvtest::currentTest();
    const std::string suite = test.test_suite_name();
    const auto nameFor = [&](const std::string& start) {
        return recordName(start, test.name(), test.type_param(), test.value_param());
    };
    if (suite.find('/') == std::string::npos) return nameFor(suite);
    // OpenCV names an instantiation's records by its prefix alone, so its tests share them.
    const std::string shared = nameFor(suite);
    const std::string own = nameFor(cvtest::nodeName(suite));
    const bool usesShared =
        writing != SanityWriting::kAll && file->find(own).empty() && !file->find(shared).empty();
    return usesShared ? shared : own;
}

std::string draftRecord(const std::string& key, cv::InputArray array, const Tolerance& tolerance) {
    uint64_t seed = 0;
    for (const unsigned char c : currentRecordName() + key) seed = seed * 131 + c;
    cv::RNG positions(seed);
    return cvtest::nodesOf([&](cv::FileStorage& storage) {
        storage << key << "{";
        writeRecord(storage, array, tolerance, positions);
        storage << "}";
    });
}

}  // namespace

void openSanityFile(const std::string& module, SanityWriting wanted) {
    const std::filesystem::path& root = cvtest::settings().dataRoot;
    file.emplace((root.empty() ? root : root / "perf") / (module + ".xml"));
    writing = wanted;
}

void beginSanityChecks() {
    anyCheck = false;
    unstored.clear();
}

bool endSanityChecks() {
    for (const auto& [key, text] : unstored) pending += text;
    return anyCheck;
}

void storeSanityChecks() {
    const std::string contents = std::exchange(pending, "");
    if (contents.empty() || testing::Test::HasFailure() || testing::Test::IsSkipped()) return;
    const std::string name = currentRecordName();
    file->store(name, contents);
    stored.insert(name);
    std::cout << "[  SANITY  ] stored in " << file->path() << '\n';
}

std::string recordName(const std::string& suite, const std::string& test, const char* typeParameter,
                       const char* valueParameter) {
    std::string name = suite + "--" + test;
    name = name.substr(0, name.find('/'));
    for (const char* parameter : {typeParameter, valueParameter}) {
        if (parameter) name += std::string("--") + parameter;
    }
    return cvtest::nodeName(name);
}

bool isWritingSanity() {
    if (writing == SanityWriting::kNone || !pending.empty()) return false;
    const std::string name = currentRecordName();
    return writing == SanityWriting::kAll ? stored.count(name) == 0 : file->find(name).empty();
}

void checkNothing() { anyCheck = true; }

void checkSanity(const std::string& key, cv::InputArray array, double eps, ERROR_TYPE errorType) {
    anyCheck = true;
    if (testing::Test::HasFailure()) return;
    const std::string node = cvtest::nodeName(key);
    const std::string name = currentRecordName();
    const std::string& firstUser = users.emplace(name, cvtest::currentParameter()).first->second;
    if (isWritingSanity()) {
        ASSERT_TRUE(unstored.emplace(node, draftRecord(node, array, {eps, errorType})).second)
            << "SANITY_CHECK(" << key
            << ") appears twice, or differs from another only in punctuation";
        return;
    }
    const cv::FileStorage draft = cvtest::parseNodes(pending);
    const cv::FileNode record = pending.empty() ? file->find(name) : draft.root();
    if (record.empty()) {
        FAIL() << "There is no sanity record " << name << " in " << file->path()
               << ". Run with --perf_write_sanity to store one.";
    }
    if (!record.isMap() || !record[node].isMap()) {
        FAIL() << "The record " << name << " in " << file->path() << " has no '" << node
               << "'. Run with --perf_rewrite_sanity to store it again.";
    }
    std::string hint;
    if (cvtest::param_seed != cvtest::Settings::kDefaultSeed)
        hint = "; --perf_seed changes the data";
    if (firstUser != cvtest::currentParameter())
        hint =
            "; the parameter " + firstUser + " has the same record, since names drop punctuation";
    for (const std::string& problem : differences(record[node], array, {eps, errorType})) {
        ADD_FAILURE() << "SANITY_CHECK(" << key << ") against "
                      << (pending.empty() ? file->path() : "the first turn") << ": " << problem
                      << hint;
    }
}

}  // namespace perf
