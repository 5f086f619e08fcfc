// Prepares a test's arrays. Published sanity records depend on every draw made here.
#include <opencv2/ts/ocl_perf.hpp>

#include "common/arrays.hpp"

void cvtest::ocl::perf::randu(cv::InputOutputArray array) {
    switch (array.depth()) {
        case CV_8U:
            return cv::randu(array, 0, 256);
        case CV_8S:
            return cv::randu(array, -128, 128);
        case CV_16U:
            return cv::randu(array, 0, 1024);
        case CV_16S:
        case CV_32S:
            return cv::randu(array, -4096, 4096);
        default:
            return cv::randu(array, -1.0, 1.0);
    }
}

void cvtest::ocl::perf::checkDeviceMaxMemoryAllocSize(const cv::Size& size, int type, int factor) {
    const size_t bytes =
        static_cast<size_t>(size.width) * size.height * CV_ELEM_SIZE(type) * factor;
    if (cv::ocl::useOpenCL() && bytes >= cv::ocl::Device::getDefault().maxMemAllocSize())
        throw SkipTestException("the device cannot allocate " + std::to_string(bytes) + " bytes");
}

namespace perf {
namespace {

void fillRandomly(const cv::Mat& mat) {
    if (mat.depth() == CV_32F || mat.depth() == CV_64F) {
        cv::randu(mat.reshape(1), -4095, 4095);
    } else if (mat.dims > 2) {
        CV_Assert(mat.isContinuous());
        cv::randu(cv::Mat(1, static_cast<int>(mat.total() * mat.elemSize()), CV_8UC1, mat.data), 0,
                  256);
    } else {
        cv::randu(cv::Mat(mat.rows, mat.cols * static_cast<int>(mat.elemSize()), CV_8UC1, mat.data,
                          mat.step[0]),
                  0, 256);
    }
}

void warmHost(const cv::Mat& mat, TestBase::WarmUpType mode) {
    if (mat.empty()) return;
    if (mode == TestBase::WARMUP_READ) cv::sum(mat.reshape(1));
    if (mode == TestBase::WARMUP_WRITE) mat.reshape(1).setTo(0);
    if (mode == TestBase::WARMUP_RNG) fillRandomly(mat);
}

}  // namespace

void TestBase::warmup(cv::InputOutputArray array, WarmUpType mode) {
    if (array.empty()) return;
    if (array.isUMat()) {
        if (mode == WARMUP_RNG || mode == WARMUP_WRITE) cvtest::ocl::perf::randu(array);
    } else if (cvtest::isArrayList(array)) {
        for (int i = 0; i < static_cast<int>(array.total()); ++i) warmHost(array.getMat(i), mode);
    } else {
        warmHost(array.getMat(), mode);
    }
}

}  // namespace perf
