// Each of OpenCV's modules that has hooks includes this, as C++11. Only core has any of ours.
#if defined(cv_hal_gemm32f) && !defined(XCORE_HAL_HOOKS_HPP)
#define XCORE_HAL_HOOKS_HPP

#include <new>
#include <opencv2/core/utility.hpp>
#include <xcore_hal/hal.hpp>

namespace xcore_hal {

#ifdef HAVE_LAPACK
constexpr bool kOpenCvHasLapack = true;
#else
constexpr bool kOpenCvHasLapack = false;
#endif

// The versions with this hook pass the width in scalars, and 4.6 in elements.
#ifdef cv_hal_minMaxIdxMaskStep
constexpr bool kWidthCountsChannels = true;
#else
constexpr bool kWidthCountsChannels = false;
#endif

inline void runOnThreads(int count, Threads::Task task, const void* state) {
    const auto body = [task, state](const cv::Range& range) {
        for (int index = range.start; index < range.end; ++index) task(state, index);
    };
    cv::parallel_for_(cv::Range(0, count), body, count);
}

template <class Call, class Result>
Result onOpenCvThreads(Result (*function)(const Threads&, const Call&), const Call& call) {
    try {
        return function({cv::getNumThreads, runOnThreads}, call);
    } catch (const std::bad_alloc&) {
        CV_Error(cv::Error::StsNoMem, "not enough memory for xcore's HAL");
    }
}

template <int Channels, class T>
int gemm(const T* a, size_t aStep, const T* b, size_t bStep, T alpha, const T* c, size_t cStep,
         T beta, T* d, size_t dStep, int aRows, int aCols, int dCols, int flags) {
    onOpenCvThreads(multiply, {a, aStep, b, bStep, alpha, c, cStep, beta, d, dStep, aRows, aCols,
                               dCols, flags, cv::DataType<T>::depth, Channels, kOpenCvHasLapack});
    return CV_HAL_ERROR_OK;
}

// A call that is declined goes to the hook that this one replaces, which may be IPP's.
inline int minMaxIdx(const uchar* data, size_t step, int width, int height, int depth,
                     double* minVal, double* maxVal, int* minIdx, int* maxIdx, uchar* mask) {
    // OpenCV's loop has read so few before the SIMD scan is set up.
    const bool isTiny = static_cast<int64_t>(width) * height <= 64;
    if (!isTiny && onOpenCvThreads(search, {data, step, width, height, depth, minVal, maxVal,
                                            minIdx, maxIdx, mask, kWidthCountsChannels}))
        return CV_HAL_ERROR_OK;
    return cv_hal_minMaxIdx(data, step, width, height, depth, minVal, maxVal, minIdx, maxIdx, mask);
}

#ifdef cv_hal_minMaxIdxMaskStep
// Some versions send calls without a mask only here.
inline int minMaxIdxMaskStep(const uchar* data, size_t step, int width, int height, int depth,
                             double* minVal, double* maxVal, int* minIdx, int* maxIdx, uchar* mask,
                             size_t maskStep) {
    if (!mask && minMaxIdx(data, step, width, height, depth, minVal, maxVal, minIdx, maxIdx,
                           mask) == CV_HAL_ERROR_OK)
        return CV_HAL_ERROR_OK;
    return cv_hal_minMaxIdxMaskStep(data, step, width, height, depth, minVal, maxVal, minIdx,
                                    maxIdx, mask, maskStep);
}
#undef cv_hal_minMaxIdxMaskStep
#define cv_hal_minMaxIdxMaskStep xcore_hal::minMaxIdxMaskStep
#endif

}  // namespace xcore_hal

#undef cv_hal_gemm32f
#define cv_hal_gemm32f xcore_hal::gemm<1>
#undef cv_hal_gemm64f
#define cv_hal_gemm64f xcore_hal::gemm<1>
#undef cv_hal_gemm32fc
#define cv_hal_gemm32fc xcore_hal::gemm<2>
#undef cv_hal_gemm64fc
#define cv_hal_gemm64fc xcore_hal::gemm<2>
#undef cv_hal_minMaxIdx
#define cv_hal_minMaxIdx xcore_hal::minMaxIdx

#endif
