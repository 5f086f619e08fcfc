// A module's file of sanity records.
#pragma once

#include <filesystem>
#include <functional>
#include <opencv2/core.hpp>
#include <string>

namespace perf {

// Its methods throw std::runtime_error, naming the file, if it is damaged or cannot be written.
class SanityFile {
public:
    // A file that does not exist has no records.
    explicit SanityFile(std::filesystem::path path);

    std::string path() const { return path_.string(); }
    cv::FileNode find(const std::string& name) const;

    // Adds a record, whose members `write` gives. The file is replaced in one step.
    void append(const std::string& name, const std::function<void(cv::FileStorage&)>& write);

private:
    void load();

    std::filesystem::path path_;
    cv::FileStorage storage_;
};

// "Suite--Name--parameter", with a dash for each character that XML would not take.
std::string recordName(const std::string& suite, const std::string& test, const char* typeParameter,
                       const char* valueParameter);

}  // namespace perf
