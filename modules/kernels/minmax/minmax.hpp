// The least and greatest elements, and where they are. The contract is in doc/minmax.md.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"
#include "base/side.hpp"

namespace xcore_kernels::minmax {

enum Flags { kSkipInfinities = 1 };

// The mask may be empty.
struct Inputs {
    ArrayView src, mask;
};

struct Location {
    int32_t x, y;
};

struct Request {
    int flags = 0;
    bool needsMatrix = false;
    std::array<bool, 2> locates{};  // by Side: whether the first index is wanted

    // If set, every tie is counted. It is then called for each side that has any to list, and gives
    // the memory for that many; no more than `maxLocations`.
    std::function<Location*(Side side, int64_t count)> list{};
    int64_t maxLocations = 0;
};

struct Extremum {
    double value = 0;
    int64_t index = -1;  // in row-major order, if it was wanted and anything qualifies
    int64_t count = 0;   // only for a request with a list
};

using Result = std::array<Extremum, 2>;  // by Side

// Throws Error unless the arguments make a search. There is no output to plan.
void check(const Inputs& inputs, const Request& request);

// Searches where the inputs live, and fills `result`, which starts as its default. Returns nothing
// if a device cannot do it; the host always can.
std::optional<Path> run(const Context& context, const Request& request, const Inputs& inputs,
                        Result& result);

}  // namespace xcore_kernels::minmax
