#include "sanity_file.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>
#include <utility>

namespace perf {

namespace fs = std::filesystem;

SanityFile::SanityFile(fs::path path) : path_(std::move(path)) { load(); }

void SanityFile::load() {
    if (!fs::exists(path_)) return;
    std::ifstream file(path_, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path());
    if (fs::is_empty(path_)) throw std::runtime_error(path() + " is empty; restore or delete it");
    try {
        // FileStorage accepts a byte order mark only in memory.
        storage_.open(std::string(std::istreambuf_iterator<char>(file), {}),
                      cv::FileStorage::READ | cv::FileStorage::MEMORY);
    } catch (const cv::Exception& error) {
        // A parser's message, with the line, arrives in either field.
        throw std::runtime_error(path() + " is not UTF-8 XML with LF or CRLF line ends: " +
                                 error.err + ", " + error.func);
    }
}

cv::FileNode SanityFile::find(const std::string& name) const {
    return storage_.isOpened() && storage_.root().isMap() ? storage_[name] : cv::FileNode();
}

void SanityFile::append(const std::string& name,
                        const std::function<void(cv::FileStorage&)>& write) {
    const fs::path draft = path() + "." + std::to_string(std::random_device()()) + ".xml";
    try {
        const bool exists = fs::exists(path_);
        fs::create_directories(fs::absolute(path_).parent_path());
        if (exists) fs::copy_file(path_, draft);
        cv::FileStorage storage(draft.string(),
                                exists ? cv::FileStorage::APPEND : cv::FileStorage::WRITE);
        if (!storage.isOpened()) throw std::runtime_error("a file cannot be made in its folder");
        storage << name << "{";
        write(storage);
        storage << "}";
        storage.release();
        // FileStorage does not report a full disk.
        if (SanityFile(draft).find(name).empty())
            throw std::runtime_error("the record did not reach the disk");
        fs::rename(draft, path_);
    } catch (const std::exception& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error("cannot write " + path() + ": " + error.what());
    }
    load();
}

std::string recordName(const std::string& suite, const std::string& test, const char* typeParameter,
                       const char* valueParameter) {
    std::string name = suite + "--" + test;
    name = name.substr(0, name.find('/'));
    for (const char* parameter : {typeParameter, valueParameter}) {
        if (parameter) name += std::string("--") + parameter;
    }
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return !std::isalnum(c) && c != '_'; },
        '-');
    return name;
}

}  // namespace perf
