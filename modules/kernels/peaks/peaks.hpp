// The best local extremes of a matrix. The contract is in doc/peaks.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/array_view.hpp"
#include "base/context.hpp"

namespace xcore_kernels::peaks {

enum Flags { kSkipInfinities = 1, kMinima = 2 };

// The mask may be empty.
struct Inputs {
    ArrayView src, mask;
};

struct Request {
    int maxPeaks;
    double threshold;  // NaN for none
    double minDistance;
    int flags;
};

struct Peak {
    int32_t x, y;
    double value;
};

// Throws Error unless the arguments make a search.
void check(const Inputs& inputs, const Request& request);

// Searches where the inputs live, and fills `found`, which starts empty. Returns nothing if a
// device cannot do it; the host always can.
std::optional<Path> run(const Context& context, const Request& request, const Inputs& inputs,
                        std::vector<Peak>& found);

}  // namespace xcore_kernels::peaks
