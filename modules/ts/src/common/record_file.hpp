// A file of named records, in the XML of cv::FileStorage.
#pragma once

#include <filesystem>
#include <functional>
#include <opencv2/core.hpp>
#include <string>

namespace cvtest {

// Its methods throw std::runtime_error, naming the file, if it is damaged or cannot be written.
class RecordFile {
public:
    // A file that does not exist has no records.
    explicit RecordFile(std::filesystem::path path);

    std::string path() const { return path_.string(); }
    cv::FileNode find(const std::string& name) const;

    // Adds or replaces one record, whose contents come from nodesOf. The text of the others stays,
    // even of those that another process has just added.
    void store(const std::string& name, const std::string& contents);

private:
    std::string load();
    void parse(const std::string& text);

    std::filesystem::path path_;
    cv::FileStorage storage_;
};

// The XML of the nodes that `write` adds.
std::string nodesOf(const std::function<void(cv::FileStorage&)>& write);
cv::FileStorage parseNodes(const std::string& nodes);

// With a dash for each character that FileStorage would not take.
std::string nodeName(std::string text);

}  // namespace cvtest
