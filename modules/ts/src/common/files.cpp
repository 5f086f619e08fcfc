#include "common/files.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace cvtest {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const char* action, const fs::path& path, const std::string& cause) {
    throw std::runtime_error(std::string("cannot ") + action + " " + path.string() + ": " + cause);
}

// The file that a link leads to, in a folder that exists.
fs::path prepared(const fs::path& path) {
    fs::path target = fs::weakly_canonical(fs::absolute(path));
    fs::create_directories(target.parent_path());
    return target;
}

void write(const fs::path& path, const std::string& contents) {
    std::ofstream file(path, std::ios::binary);
    file << contents;
    file.close();
    if (!file) throw std::runtime_error(std::strerror(errno));
}

void writeThroughDraft(const fs::path& path, const std::string& contents, bool isTrial) {
    fs::path draft;
    std::error_code ignored;
    try {
        if (fs::is_directory(path)) throw std::runtime_error("it is a folder");
        // Such as a pipe or /dev/null, which must not be replaced.
        if (fs::is_other(path)) return isTrial ? void() : write(path, contents);
        const fs::path target = prepared(path);
        draft = target.string() + "." + std::to_string(std::random_device()()) + ".tmp";
        write(draft, contents);
        if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
        isTrial ? void(fs::remove(draft)) : fs::rename(draft, target);
    } catch (const std::exception& error) {
        fs::remove(draft, ignored);
        const auto* system = dynamic_cast<const fs::filesystem_error*>(&error);
        fail("write", path, system ? system->code().message() : error.what());
    }
}

}  // namespace

std::string readFile(const fs::path& path) {
    if (fs::is_directory(path)) fail("read", path, "it is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) fail("read", path, std::strerror(errno));
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

void replaceFile(const fs::path& path, const std::string& contents) {
    writeThroughDraft(path, contents, false);
}

void checkWritable(const fs::path& path) { writeThroughDraft(path, "", true); }

#ifdef _WIN32
FolderLock::FolderLock(const fs::path&) {}
FolderLock::~FolderLock() = default;
#else
// Some network file systems have no locks. Writing is still atomic there.
FolderLock::FolderLock(const fs::path& file)
    : descriptor_(open(prepared(file).parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}
#endif

}  // namespace cvtest
