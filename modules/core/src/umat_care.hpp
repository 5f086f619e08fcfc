// What a device call owes OpenCV's allocator after its last launch.
#pragma once

#include <opencv2/core.hpp>
#include <vector>

#include "base/context.hpp"

namespace cv::xcore {

// OpenCV's buffer pool hands a released buffer straight to the next UMat, which another queue may
// fill while the kernels still run. So a pooled one is held until they are done.
void holdUntilDone(void* queue, const std::vector<const UMat*>& operands);

// Each UMat from Mat::getUMat() copies its whole buffer back when it is released. Where `input`
// covers the same host memory as `output`, it gets the result too, so that it cannot undo it.
void shareResult(const xcore_kernels::Context& context, const UMat& output, const UMat& input);

}  // namespace cv::xcore
