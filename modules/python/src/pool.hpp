// The package's threads, which are oneTBB's.
#pragma once

#include "base/parallel.hpp"

namespace xcore_python {

const xcore_kernels::ThreadPool& pool();

// It waits for the calls that are using the threads, so release the GIL first.
void setThreadCount(int count);

}  // namespace xcore_python
