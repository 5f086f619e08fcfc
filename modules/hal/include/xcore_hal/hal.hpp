// What the hooks call. It cannot link opencv_core, which links it, so it knows nothing of OpenCV.
#ifndef XCORE_HAL_HAL_HPP
#define XCORE_HAL_HAL_HPP

#include <cstddef>
#include <cstdint>

namespace xcore_hal {

struct Threads {
    using Task = void (*)(const void* state, int64_t index);

    int (*count)();
    void (*run)(int count, Task task, const void* state);
};

// The arguments of cv::hal::gemm32f and its kin, in their order. Steps count bytes.
struct Gemm {
    const void* a;
    size_t aStep;
    const void* b;
    size_t bStep;
    double alpha;
    const void* c;
    size_t cStep;
    double beta;
    void* d;
    size_t dStep;
    int aRows, aCols;  // as stored
    int dCols;
    int flags;

    int depth, channels;
    bool openCvHasLapack;
};

// Likewise of cv_hal_minMaxIdx.
struct Search {
    const void* data;
    size_t step;
    int width, height, depth;
    double *minVal, *maxVal;
    int *minIdx, *maxIdx;
    const void* mask;

    bool widthCountsChannels;
};

// Both can throw std::bad_alloc.
void multiply(const Threads& threads, const Gemm& call);
// False, with nothing written, for a call that is left to OpenCV.
bool search(const Threads& threads, const Search& call);

}  // namespace xcore_hal

#endif
