// Whole files. Each function throws std::runtime_error, naming the file and the cause.
#pragma once

#include <filesystem>
#include <string>

namespace cvtest {

std::string readFile(const std::filesystem::path& path);

// In one step, so that a failure leaves the old contents. It makes missing folders.
void replaceFile(const std::filesystem::path& path, const std::string& contents);

// Whether replaceFile would be allowed, before hours go into the contents.
void checkWritable(const std::filesystem::path& path);

// While it lives, no other process holds one for a file of that folder. It does nothing on Windows.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& file);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_ = -1;
};

}  // namespace cvtest
