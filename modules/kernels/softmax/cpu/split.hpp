// Sums in parts, which any number of threads can share: those of long slices, and sumExp's.
#pragma once

#include <cstdint>

#include "base/parallel.hpp"
#include "softmax/cpu/kernels.hpp"

namespace xcore_kernels::softmax::cpu {

enum class Split {
    Row,      // one row
    Columns,  // side by side
    Folded    // a few columns with no gaps, read `lanes` rows at a time so as to fill the vectors
};

// Without a team, it runs on this thread.
template <class T>
void normalizeInParts(const Kernels<T>& kernels, const Team* team, Function function, Split split,
                      const Slices<T>& slices);

}  // namespace xcore_kernels::softmax::cpu
