// OpenCV's type codes, which differ between its versions.
#pragma once

#include <algorithm>
#include <iterator>
#include <opencv2/core.hpp>

#include "base/element_type.hpp"

namespace cv::xcore {

namespace kernels = ::xcore_kernels;

inline kernels::ElementType elementTypeOf(int type) {
    return {kernels::kOpenCvDepths[CV_MAT_DEPTH(type)], CV_MAT_CN(type)};
}

inline int typeCodeOf(kernels::ElementType type) {
    const auto& depths = kernels::kOpenCvDepths;
    const auto depth = std::find(depths, std::end(depths), type.depth) - depths;
    return CV_MAKETYPE(static_cast<int>(depth), type.channels);
}

}  // namespace cv::xcore
