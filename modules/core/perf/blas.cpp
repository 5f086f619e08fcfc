#include "blas.hpp"

#include <complex>
#include <cstring>
#include <opencv2/ts.hpp>

#include "library.hpp"

namespace opencv_test {
namespace {

// From the CBLAS standard.
enum { kRowMajor = 101, kAsIs = 111, kTransposed = 112 };
template <class Weight>
using Gemm = void (*)(int order, int transposeA, int transposeB, int m, int n, int k, Weight alpha,
                      const void* a, int lda, const void* b, int ldb, Weight beta, void* c,
                      int ldc);

const Library& blas() {
    static const Library library("blas", "XCORE_BLAS", "libopenblas.so.0", "cblas_sgemm");
    return library;
}

// In elements, of 4, 8 or 16 bytes. A division would show in the time of a tiny product.
int stepOf(const Mat& matrix) {
    return static_cast<int>(matrix.step[0] >> (2 + matrix.step[1] / 8));
}

template <class Weight>
void call(Gemm<Weight> gemm, Weight alpha, Weight beta, const GemmArguments& given, Mat& dst) {
    const bool transposeA = (given.flags & GEMM_1_T) != 0;
    const bool transposeB = (given.flags & GEMM_2_T) != 0;
    gemm(kRowMajor, transposeA ? kTransposed : kAsIs, transposeB ? kTransposed : kAsIs, dst.rows,
         dst.cols, transposeA ? given.a.rows : given.a.cols, alpha, given.a.data, stepOf(given.a),
         given.b.data, stepOf(given.b), beta, dst.data, stepOf(dst));
}

template <class T>
void multiplyAs(const char* realName, const char* complexName, const GemmArguments& given,
                Mat& dst) {
    static const auto real = blas().find<Gemm<T>>(realName);
    static const auto complex = blas().find<Gemm<const void*>>(complexName);
    const std::complex<T> alpha(static_cast<T>(given.alpha)), beta(static_cast<T>(given.beta));
    if (dst.channels() == 1) return call<T>(real, alpha.real(), beta.real(), given, dst);
    call<const void*>(complex, &alpha, &beta, given, dst);
}

}  // namespace

string describeBlas() {
    const auto configuration = blas().find<const char* (*)()>("openblas_get_config");
    return configuration ? configuration() : blas().path();
}

void blasGemm(const GemmArguments& given, Mat& dst) {
    if (given.flags & GEMM_3_T) {
        transpose(given.c, dst);
    } else if (given.c.isContinuous() && dst.isContinuous()) {
        std::memcpy(dst.data, given.c.data, dst.rows * dst.cols * dst.step[1]);
    } else if (given.beta != 0) {
        given.c.copyTo(dst);
    }
    if (dst.depth() == CV_32F) return multiplyAs<float>("cblas_sgemm", "cblas_cgemm", given, dst);
    multiplyAs<double>("cblas_dgemm", "cblas_zgemm", given, dst);
}

}  // namespace opencv_test
