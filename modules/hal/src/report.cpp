#include "report.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace xcore_hal {
namespace {

std::atomic<long long> totals[kOutcomes];

void print() {
    std::fprintf(stderr, "xcore HAL: served %lld gemm and %lld minMaxIdx calls; declined %lld\n",
                 totals[kProduct].load(), totals[kSearch].load(), totals[kDeclinedSearch].load());
}

bool startReport() {
    const char* setting = std::getenv("OPENCV_XCORE_HAL_REPORT");
    return setting && std::string_view(setting) == "1" && std::atexit(print) == 0;
}

// Otherwise threads that make tiny calls would contend for the totals.
const bool reports = startReport();

}  // namespace

void count(Outcome outcome) {
    if (reports) totals[outcome].fetch_add(1, std::memory_order_relaxed);
}

}  // namespace xcore_hal
