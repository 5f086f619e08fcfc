// The kinds of InputArray that hold several arrays.
#pragma once

#include <opencv2/core.hpp>

namespace perf {

inline bool isArrayList(cv::InputArray array) {
    return array.kind() == cv::_InputArray::STD_VECTOR_VECTOR || array.isMatVector() ||
           array.isUMatVector();
}

}  // namespace perf
