#include <nanobind/stl/string.h>

#include "call.hpp"
#include "functions.hpp"
#include "pool.hpp"

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter
NB_MODULE(_native, module) {
    using namespace xcore_python;
    importNumpy();
    addGemm(module);
    addAccumulate(module);
    addMinMax(module);
    addSoftmax(module);
    addMatmul(module);
    addPeaks(module);
    addTopK(module);
    module.attr("__version__") = XCORE_VERSION;
    module.def(
        "lastPath", [] { return lastPath().text(); },
        R"(Names the code that served this thread's last successful call, as in "cpu/packed/AVX2".

It starts with "cpu" or "opencl". The rest may change between releases.)");
    module.def(
        "getNumThreads", [] { return pool().threadCount(); },
        R"(Returns the most threads that a call uses.)");
    module.def("set_thread_count", setThreadCount, nb::call_guard<WithoutGil>());
}
