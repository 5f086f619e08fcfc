#include "sanity.hpp"

#include <iostream>
#include <map>
#include <optional>

#include "environment.hpp"
#include "options.hpp"
#include "sanity_file.hpp"
#include "sanity_record.hpp"

namespace perf {
namespace {

std::optional<SanityFile> file;
bool anyCheck = false;
std::map<std::string, std::string> unstored;

std::string currentRecordName() {
    const testing::TestInfo& test = currentTest();
    return recordName(test.test_suite_name(), test.name(), test.type_param(), test.value_param());
}

// Repeats a parsed node, since FileStorage has no call for that.
void copyNode(cv::FileStorage& storage, const cv::FileNode& node) {
    if (node.isInt()) {
        storage << node.name() << static_cast<int>(node);
    } else if (node.isReal()) {
        storage << node.name() << node.real();
    } else if (!node["dt"].empty()) {
        storage << node.name() << node.mat();
    } else {
        storage << node.name() << "{";
        for (const cv::FileNode& member : node) copyNode(storage, member);
        storage << "}";
    }
}

// The array may be gone when the test ends, so its record waits as text.
std::string draftRecord(const std::string& key, cv::InputArray array) {
    cv::FileStorage draft(".xml", cv::FileStorage::WRITE | cv::FileStorage::MEMORY);
    uint64_t seed = 0;
    for (const unsigned char c : currentRecordName() + key) seed = seed * 131 + c;
    cv::RNG positions(seed);
    draft << key << "{";
    writeRecord(draft, array, positions);
    draft << "}";
    return draft.releaseAndGetString();
}

}  // namespace

void openSanityFile() {
    const Program& program = options().program;
    std::filesystem::path folder = variable("OPENCV_TEST_DATA_PATH");
    if (folder.empty()) folder = program.dataPath;
    if (!folder.empty()) folder /= "perf";
    file.emplace(folder / (program.module + ".xml"));
}

void beginSanityChecks() {
    anyCheck = false;
    unstored.clear();
}

bool endSanityChecks() {
    if (!unstored.empty() && !testing::Test::HasFailure()) {
        file->append(currentRecordName(), [](cv::FileStorage& storage) {
            for (const auto& [key, text] : unstored) {
                const cv::FileStorage draft(text, cv::FileStorage::READ | cv::FileStorage::MEMORY);
                copyNode(storage, draft[key]);
            }
        });
        std::cout << "[  SANITY  ] stored in " << file->path() << '\n';
    }
    return anyCheck;
}

bool isWritingSanity() { return options().writesSanity && file->find(currentRecordName()).empty(); }

void checkNothing() { anyCheck = true; }

void checkSanity(const std::string& key, cv::InputArray array, double eps, ERROR_TYPE errorType) {
    anyCheck = true;
    if (testing::Test::HasFailure()) return;
    if (isWritingSanity()) {
        ASSERT_TRUE(unstored.emplace(key, draftRecord(key, array)).second)
            << "SANITY_CHECK(" << key << ") appears twice";
        return;
    }
    const std::string name = currentRecordName();
    const cv::FileNode record = file->find(name);
    if (!record.isMap()) {
        FAIL() << "There is no sanity record " << name << " in " << file->path()
               << ". Run with --perf_write_sanity to store one.";
    }
    if (!record[key].isMap()) {
        FAIL() << "The record " << name << " in " << file->path() << " has no '" << key
               << "'. Delete the record and run with --perf_write_sanity to store it again.";
    }
    for (const std::string& problem : differences(record[key], array, {eps, errorType})) {
        ADD_FAILURE() << "SANITY_CHECK(" << key << ") against " << file->path() << ": " << problem
                      << (options().seed == Options::kDefaultSeed
                              ? ""
                              : "; --perf_seed changes the data");
    }
}

}  // namespace perf
