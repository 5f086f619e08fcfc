// cuBLAS as a peer, opened at run time: the library in XCORE_CUBLAS, or else libcublas.so.
#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <string>

#include "gemm_reference.hpp"

namespace opencv_test {

// Throws SkipTestException if there is no cuBLAS, or no device for it.
std::string describeCublas();

// One product, with its operands on CUDA's first device. It is in true 32F or 64F arithmetic.
class CublasGemm {
public:
    explicit CublasGemm(const GemmArguments& given);

    // Updates C in place, and waits. A beta of a half keeps it finite however often that is done.
    void repeat() const { multiply(0.5); }

    // Of one call on the given C, with the given beta.
    cv::Mat result() const;

private:
    class Buffer {
    public:
        explicit Buffer(const cv::Mat& content);
        ~Buffer();
        Buffer(const Buffer&) = delete;
        Buffer& operator=(const Buffer&) = delete;

        void write(const cv::Mat& content) const;

        uint64_t address = 0;
    };

    void multiply(double beta) const;

    const GemmArguments& given_;
    cv::Mat addend_;
    Buffer a_, b_, c_;
};

}  // namespace opencv_test
