// What an adapter lends to an operation, and what it learns in return.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace xcore_kernels {

class ThreadPool;

// For tests, which must reach every route on small inputs. Null and zero leave the choice alone.
struct Overrides {
    const char* route = nullptr;        // taken whenever the problem allows it
    const char* deviceClass = nullptr;  // the first row to try of ocl/device_table.cpp
    int slices = 0;                     // of K
    int64_t blockBytes = 0;             // stands in for the cache size and the device scratch cap
    bool allThreads = false;            // however little work there is
    bool breakPrograms = false;         // no OpenCL program compiles

    bool forces(std::string_view name) const { return route && name == route; }
};

struct Context {
    const ThreadPool& pool;
    const Overrides& overrides;
    void (*warn)(const std::string& message);
    void* queue = nullptr;  // a cl_command_queue; needed only for views on a device
};

// The code that served a call. The strings are literals.
struct Path {
    const char* backend = nullptr;  // "cpu" or "opencl"
    const char* route = nullptr;
    const char* variant = nullptr;  // the SIMD target or the device class
    bool splitK = false;

    std::string text() const {
        if (!backend) return {};
        return std::string(backend) + "/" + route + (splitK ? "-splitk/" : "/") + variant;
    }
};

// For a call with no element to compute.
constexpr Path kEmptyPath{"cpu", "empty", "none"};

}  // namespace xcore_kernels
