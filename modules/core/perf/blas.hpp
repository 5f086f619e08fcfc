// A BLAS as a peer, opened at run time: the library in XCORE_BLAS, or else OpenBLAS.
#pragma once

#include <opencv2/core.hpp>
#include <string>

#include "gemm_reference.hpp"

namespace opencv_test {

// Its name and the kernel that it chose. Throws SkipTestException if there is no OpenBLAS.
std::string describeBlas();

// The same job as gemm's. A BLAS works in place, so that starts with copying C to `dst`.
void blasGemm(const GemmArguments& given, cv::Mat& dst);

}  // namespace opencv_test
