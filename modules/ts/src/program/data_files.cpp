// Finds the files that tests read.
#include <opencv2/ts/program.hpp>

#include "common/text.hpp"
#include "program/settings.hpp"

namespace cvtest {
namespace {

namespace fs = std::filesystem;

// The latest first. They may be added before main starts.
std::vector<std::string>& searchPaths() {
    static std::vector<std::string> paths;
    return paths;
}

std::vector<std::string>& subdirectories() {
    static std::vector<std::string> names;
    return names;
}

std::string findData(const std::string& relativePath, bool required, bool isDirectory) {
    std::vector<std::string> roots = searchPaths(), folders = subdirectories(), tried;
    roots.push_back(settings().dataRoot.string());
    if (!settings().dataFolder.empty()) folders.push_back(settings().dataFolder);
    folders.emplace_back();
    for (const std::string& root : roots) {
        for (const std::string& folder : folders) {
            const fs::path path = fs::path(root) / folder / relativePath;
            if (fs::exists(path) && fs::is_directory(path) == isDirectory) return path.string();
            tried.push_back(path.string());
        }
    }
    const std::string problem =
        "cannot find " + relativePath + "; tried " + joined(tried, ", ") +
        (settings().dataRoot.empty() ? ". OPENCV_TEST_DATA_PATH is unset." : "");
    if (!required && !settings().requiresData) throw SkipTestException(problem);
    CV_Error(cv::Error::StsObjectNotFound, problem);
}

}  // namespace

TS* TS::ptr() {
    static TS instance;
    return &instance;
}

std::string TS::get_data_path() const {
    if (settings().dataRoot.empty()) return {};
    return (settings().dataRoot / settings().dataFolder / "").generic_string();
}

std::string findDataFile(const std::string& relativePath, bool required) {
    return findData(relativePath, required, false);
}

std::string findDataDirectory(const std::string& relativePath, bool required) {
    return findData(relativePath, required, true);
}

void addDataSearchPath(const std::string& path) {
    searchPaths().insert(searchPaths().begin(), path);
}

void addDataSearchSubDirectory(const std::string& subdirectory) {
    subdirectories().insert(subdirectories().begin(), subdirectory);
}

}  // namespace cvtest
