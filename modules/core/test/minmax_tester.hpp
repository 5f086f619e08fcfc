// Searches a guarded region in every way, and compares each answer with a plain loop's.
#pragma once

#include "arrays.hpp"
#include "backend.hpp"
#include "base/element_type.hpp"

namespace opencv_test {

using xcore_kernels::Depth;

// The kernels' depths. Those that this OpenCV lacks are given to the kernels directly.
vector<Depth> everyDepth();

// The bits of the values at which a depth's order has an end, a seam or a hole.
vector<uint64_t> edgeBitsOf(Depth depth);

class MinMaxTester {
public:
    // It starts with random bits, which for floats include NaNs.
    MinMaxTester(Depth depth, const vector<int>& sizes);

    // Sets the bits of each element, given its index in row-major order.
    MinMaxTester& fill(const std::function<uint64_t(int index)>& bitsAt);
    MinMaxTester& fillFrom(const vector<uint64_t>& palette);
    MinMaxTester& masked(bool isMasked = true);
    MinMaxTester& margins(Margins margins);
    MinMaxTester& flags(int flags);
    MinMaxTester& maxLocations(int most);

    void check(const Backend& backend) const;

private:
    Depth depth_;
    RNG rng_;
    Mat src_, mask_;
    Margins margins_ = kOddMargins;
    int flags_ = 0, maxLocations_ = INT_MAX;
};

}  // namespace opencv_test
