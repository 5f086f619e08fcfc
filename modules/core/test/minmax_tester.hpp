// Searches a guarded region in every way, and compares each answer with a plain loop's.
#pragma once

#include "arrays.hpp"
#include "backend.hpp"
#include "depths.hpp"

namespace opencv_test {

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
