#include "blas.hpp"

#include <complex>
#include <cstdlib>
#include <cstring>
#include <opencv2/ts.hpp>

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace opencv_test {
namespace {

// From the CBLAS standard.
enum { kRowMajor = 101, kAsIs = 111, kTransposed = 112 };
template <class Weight>
using Gemm = void (*)(int order, int transposeA, int transposeB, int m, int n, int k, Weight alpha,
                      const void* a, int lda, const void* b, int ldb, Weight beta, void* c,
                      int ldc);

class Library {
public:
    static const Library& get() {
        static const Library library;
        return library;
    }

    template <class Function>
    Function find([[maybe_unused]] const char* name) const {
#ifdef _WIN32
        return nullptr;
#else
        return reinterpret_cast<Function>(dlsym(handle_, name));
#endif
    }

    string path;

private:
    Library() {
        const char* chosen = std::getenv("XCORE_BLAS");
        path = chosen ? chosen : "libopenblas.so.0";
#if defined(RTLD_DEEPBIND) && !defined(__SANITIZE_ADDRESS__)
        // OpenCV may have loaded another BLAS, whose symbols must not stand in for this one's.
        handle_ = dlopen(path.c_str(), RTLD_NOW | RTLD_DEEPBIND);
#elif !defined(_WIN32)
        handle_ = dlopen(path.c_str(), RTLD_NOW);
#endif
        if (handle_ && find<void*>("cblas_sgemm")) return;
        if (chosen)
            throw std::runtime_error("XCORE_BLAS=" + path + " is not a library with cblas_sgemm");
        perf::describeInTable("blas",
                              "none (" + path + " cannot be opened; XCORE_BLAS names another)");
        throw SkipTestException(path + " cannot be opened");
    }

    void* handle_ = nullptr;
};

template <class Weight>
void call(Gemm<Weight> gemm, Weight alpha, Weight beta, const GemmArguments& given, Mat& dst) {
    const bool transposeA = (given.flags & GEMM_1_T) != 0;
    const bool transposeB = (given.flags & GEMM_2_T) != 0;
    gemm(kRowMajor, transposeA ? kTransposed : kAsIs, transposeB ? kTransposed : kAsIs, dst.rows,
         dst.cols, transposeA ? given.a.rows : given.a.cols, alpha, given.a.data, given.a.cols,
         given.b.data, given.b.cols, beta, dst.data, dst.cols);
}

template <class T>
void multiplyAs(const char* realName, const char* complexName, const GemmArguments& given,
                Mat& dst) {
    static const auto real = Library::get().find<Gemm<T>>(realName);
    static const auto complex = Library::get().find<Gemm<const void*>>(complexName);
    const std::complex<T> alpha(static_cast<T>(given.alpha)), beta(static_cast<T>(given.beta));
    if (dst.channels() == 1) return call<T>(real, alpha.real(), beta.real(), given, dst);
    call<const void*>(complex, &alpha, &beta, given, dst);
}

}  // namespace

string describeBlas() {
    const auto configuration = Library::get().find<const char* (*)()>("openblas_get_config");
    return configuration ? configuration() : Library::get().path;
}

void blasGemm(const GemmArguments& given, Mat& dst) {
    if (given.flags & GEMM_3_T) {
        transpose(given.c, dst);
    } else {
        std::memcpy(dst.data, given.c.data, dst.dataend - dst.data);
    }
    if (dst.depth() == CV_32F) return multiplyAs<float>("cblas_sgemm", "cblas_cgemm", given, dst);
    multiplyAs<double>("cblas_dgemm", "cblas_zgemm", given, dst);
}

}  // namespace opencv_test
