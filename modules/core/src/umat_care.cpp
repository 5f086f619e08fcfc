#include "umat_care.hpp"

#include <opencv2/core/bufferpool.hpp>
#include <vector>

#include "ocl/completion.hpp"
#include "ocl/sweep.hpp"
#include "views.hpp"

namespace cv::xcore {
namespace {

bool mayBePooled(const UMatData* data) {
    if (!data || !data->handle || data->tempUMat()) return false;
    const MatAllocator* allocator = data->currAllocator;
    return allocator->getBufferPoolController()->getMaxReservedSize() > 0 ||
           allocator->getBufferPoolController("HOST_ALLOC")->getMaxReservedSize() > 0;
}

// The flag makes the allocator put off its OpenCL calls, as it does for OpenCV's own kernels.
void releaseFromCallback(UMatData* data) {
    if (CV_XADD(&data->urefcount, -1) != 1) return;
    data->flags |= UMatData::ASYNC_CLEANUP;
    data->currAllocator->deallocate(data);
}

}  // namespace

void holdUntilDone(void* queue, const std::vector<const UMat*>& operands) {
    std::vector<UMatData*> held;
    for (const UMat* operand : operands) {
        if (mayBePooled(operand->u)) held.push_back(operand->u);
    }
    if (held.empty()) return;
    for (UMatData* data : held) CV_XADD(&data->urefcount, 1);
    xcore_kernels::ocl::afterQueuedWork(queue, [held] {
        for (UMatData* data : held) releaseFromCallback(data);
    });
}

void shareResult(const kernels::Context& context, const UMat& output, const UMat& input) {
    UMatData* const data = input.u;
    if (!data || data == output.u || !data->tempUMat() || !output.u->tempUMat()) return;
    kernels::ArrayView result;
    bindDevice(output, ACCESS_READ, result);
    const int64_t offset =
        reinterpret_cast<intptr_t>(result.host) - reinterpret_cast<intptr_t>(data->origdata);
    if (offset < 0 || spanOf(result, offset).end > static_cast<int64_t>(data->size)) return;

    // The output's geometry over the input's buffer. UMat::copyTo fails past two dimensions.
    kernels::ArrayView mirror = result;
    mirror.buffer = input.handle(ACCESS_WRITE);
    mirror.offset = offset;
    kernels::ocl::copyOnDevice(context, result, mirror);
}

}  // namespace cv::xcore
