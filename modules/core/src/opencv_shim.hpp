// The only place that knows how OpenCV's versions differ.
#pragma once

#include <opencv2/core.hpp>

#include "base/element_type.hpp"

namespace cv::xcore {

namespace kernels = ::xcore_kernels;

inline kernels::ElementType elementTypeOf(int type) {
    using kernels::Depth;
    // By depth code. OpenCV 4 stops after the eighth.
    static constexpr Depth kDepths[CV_DEPTH_MAX] = {
        Depth::U8,
        Depth::S8,
        Depth::U16,
        Depth::S16,
        Depth::S32,
        Depth::F32,
        Depth::F64,
        Depth::F16,
#if CV_VERSION_MAJOR >= 5
        Depth::BF16,
        Depth::Bool,
        Depth::U64,
        Depth::S64,
        Depth::U32,
#endif
    };
    return {kDepths[CV_MAT_DEPTH(type)], CV_MAT_CN(type)};
}

}  // namespace cv::xcore
