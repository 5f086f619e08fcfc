// Continuous arrays of any of the kernels' depths, read without any code of the product.
#pragma once

#include <functional>
#include <opencv2/ts.hpp>

#include "base/element_type.hpp"

namespace opencv_test {

using xcore_kernels::Depth;

// Those that this OpenCV lacks are stored as another of their size, and given to the kernels
// directly.
vector<Depth> everyDepth();
bool isInOpenCv(Depth depth);
int storageFor(Depth depth);

// The bits of the values at which a depth's order has an end, a seam or a hole.
vector<uint64_t> edgeBitsOf(Depth depth);

// With guards that would win a search if they were read.
Guarded amongEdges(const Mat& content, Depth depth, Margins margins);

// Sets the bits of each element, given its index in row-major order.
void setBits(const Mat& array, const std::function<uint64_t(int index)>& bitsAt);

// The nearest double, and what tells apart the 64-bit integers that share it.
using Number = std::pair<double, uint64_t>;

Number numberAt(const Mat& array, Depth depth, int index);

}  // namespace opencv_test
