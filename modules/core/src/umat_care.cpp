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

// Copies the bytes that `other` borrows too. A view that it only partly covers is halved.
void mirror(const kernels::Context& context, kernels::ArrayView bytes, const UMat& other) {
    const int64_t offset =
        reinterpret_cast<intptr_t>(bytes.host) - reinterpret_cast<intptr_t>(other.u->origdata);
    const auto size = static_cast<int64_t>(other.u->size);
    const kernels::ByteRange span = spanOf(bytes, offset);
    if (span.end <= 0 || span.begin >= size) return;
    if (span.begin >= 0 && span.end <= size) {
        // UMat::copyTo fails past two dimensions.
        kernels::ArrayView copy = bytes;
        copy.buffer = other.handle(ACCESS_WRITE);
        copy.offset = offset;
        return kernels::ocl::copyOnDevice(context, bytes, copy);
    }
    int axis = 0;
    while (bytes.shape[axis] == 1) ++axis;
    const int64_t whole = bytes.shape[axis], half = whole / 2;
    bytes.shape[axis] = half;
    mirror(context, bytes, other);
    bytes.shape[axis] = whole - half;
    bytes.host = static_cast<char*>(bytes.host) + half * bytes.strides[axis];
    bytes.offset += half * bytes.strides[axis];
    mirror(context, bytes, other);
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
    kernels::ArrayView bytes;
    bindDevice(output, ACCESS_READ, bytes);
    // The two may have any types, and the device need not have 64F.
    bytes.type = {kernels::Depth::U8, bytes.type.bytes()};
    addChannelAxis(bytes);
    mirror(context, bytes, input);
}

}  // namespace cv::xcore
