#include "library.hpp"

#include <cstdlib>
#include <opencv2/ts.hpp>

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace opencv_test {

Library::Library(const char* impl, const char* variable, const char* usual, const char* symbol) {
    const char* chosen = std::getenv(variable);
    path_ = chosen ? chosen : usual;
#if defined(RTLD_DEEPBIND) && !defined(__SANITIZE_ADDRESS__)
    // OpenCV may have loaded another BLAS, whose symbols must not stand in for this one's.
    handle_ = dlopen(path_.c_str(), RTLD_NOW | RTLD_DEEPBIND);
#elif !defined(_WIN32)
    handle_ = dlopen(path_.c_str(), RTLD_NOW);
#endif
    if (handle_ && addressOf(symbol)) return;
    if (chosen)
        throw std::runtime_error(
            format("%s=%s is not a library with %s", variable, chosen, symbol));
    perf::describeInTable(impl,
                          format("none (%s cannot be opened; %s names another)", usual, variable));
    throw SkipTestException(path_ + " cannot be opened");
}

void* Library::addressOf([[maybe_unused]] const char* name) const {
#ifdef _WIN32
    return nullptr;
#else
    return dlsym(handle_, name);
#endif
}

}  // namespace opencv_test
