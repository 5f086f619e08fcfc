// The only place that knows how OpenCV's versions differ.
#pragma once

#include <algorithm>
#include <iterator>
#include <opencv2/core.hpp>

#include "base/element_type.hpp"

namespace cv::xcore {

namespace kernels = ::xcore_kernels;

// By depth code. OpenCV 4 stops after the eighth.
inline constexpr kernels::Depth kDepths[CV_DEPTH_MAX] = {
    kernels::Depth::U8,   kernels::Depth::S8,   kernels::Depth::U16, kernels::Depth::S16,
    kernels::Depth::S32,  kernels::Depth::F32,  kernels::Depth::F64, kernels::Depth::F16,
#if CV_VERSION_MAJOR >= 5
    kernels::Depth::BF16, kernels::Depth::Bool, kernels::Depth::U64, kernels::Depth::S64,
    kernels::Depth::U32,
#endif
};

inline kernels::ElementType elementTypeOf(int type) {
    return {kDepths[CV_MAT_DEPTH(type)], CV_MAT_CN(type)};
}

inline int typeCodeOf(kernels::ElementType type) {
    const auto depth = std::find(kDepths, std::end(kDepths), type.depth) - kDepths;
    return CV_MAKETYPE(static_cast<int>(depth), type.channels);
}

}  // namespace cv::xcore
