#include "ocl/api.hpp"

#include <cstdlib>
#include <string>

#include "base/error.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace xcore_kernels::ocl {
namespace {

#ifdef _WIN32
constexpr const char* kLoaderNames[] = {"OpenCL.dll"};
void* openLibrary(const char* name) { return LoadLibraryA(name); }
auto findSymbol(void* library, const char* name) {
    return GetProcAddress(static_cast<HMODULE>(library), name);
}
#else
#ifdef __APPLE__
constexpr const char* kLoaderNames[] = {
    "/System/Library/Frameworks/OpenCL.framework/Versions/Current/OpenCL"};
#else
constexpr const char* kLoaderNames[] = {"libOpenCL.so", "libOpenCL.so.1"};
#endif
void* openLibrary(const char* name) { return dlopen(name, RTLD_LAZY); }
auto findSymbol(void* library, const char* name) { return dlsym(library, name); }
#endif

// The same search as OpenCV's, since the handles come from the loader that it opened.
void* openLoader() {
    const char* chosen = std::getenv("OPENCV_OPENCL_RUNTIME");
    if (chosen && *chosen) return openLibrary(chosen);
    for (const char* name : kLoaderNames) {
        if (void* library = openLibrary(name)) return library;
    }
    return nullptr;
}

template <class Function>
void resolve(void* loader, const char* name, Function& function) {
    function = reinterpret_cast<Function>(findSymbol(loader, name));
    if (!function)
        throw Error(Error::Cause::OpenCl, std::string("the OpenCL loader lacks ") + name);
}

Api load() {
    void* loader = openLoader();
    if (!loader) throw Error(Error::Cause::OpenCl, "the OpenCL loader cannot be opened");
    Api functions{};
#define XCORE_RESOLVE(name) resolve(loader, "cl" #name, functions.name);
    XCORE_OPENCL_FUNCTIONS(XCORE_RESOLVE)
#undef XCORE_RESOLVE
    return functions;
}

}  // namespace

Api& apiForTests() {
    static Api functions = load();
    return functions;
}

const Api& api() { return apiForTests(); }

void check(cl_int status, const char* call) {
    if (status == CL_SUCCESS) return;
    const bool exhausted = status == CL_MEM_OBJECT_ALLOCATION_FAILURE ||
                           status == CL_OUT_OF_RESOURCES || status == CL_OUT_OF_HOST_MEMORY;
    throw Error(Error::Cause::OpenCl, std::string(call) + " failed with status " +
                                          std::to_string(status) +
                                          (exhausted ? ": out of memory or resources" : ""));
}

}  // namespace xcore_kernels::ocl
