// A peer that is opened at run time, so that the program builds and runs without it.
#pragma once

#include <string>

namespace opencv_test {

class Library {
public:
    // Opens the file that the environment's `variable` names, or else `usual`, which must export
    // `symbol`. If that fails, a usual one skips the test and a named one fails it.
    Library(const char* impl, const char* variable, const char* usual, const char* symbol);

    const std::string& path() const { return path_; }

    // Null if there is none.
    template <class Function>
    Function find(const char* name) const {
        return reinterpret_cast<Function>(addressOf(name));
    }

private:
    void* addressOf(const char* name) const;

    std::string path_;
    void* handle_ = nullptr;
};

}  // namespace opencv_test
