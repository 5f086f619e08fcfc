// nanobind's scopes for the GIL, made safe for daemon threads. Before 3.14, Python ends one that
// asks for the GIL during shutdown by unwinding its stack, which aborts the process at the first
// frame that is noexcept. Here the thread sleeps instead, as it does from 3.14 on.
#pragma once

#include <nanobind/nanobind.h>

namespace xcore_python {

class WithoutGil {
public:
    WithoutGil();
    ~WithoutGil();
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
};

// On the thread that called into the module, whether or not that has it already.
class WithGil {
public:
    WithGil();
    ~WithGil();
    WithGil(const WithGil&) = delete;
    WithGil& operator=(const WithGil&) = delete;

private:
    bool wasReleased_;
};

}  // namespace xcore_python
