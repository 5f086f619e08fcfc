#include "cublas.hpp"

#include <opencv2/ts.hpp>

#include "library.hpp"

namespace opencv_test {
namespace {

const Library& cublas() {
    static const Library library("cublas", "XCORE_CUBLAS", "libcublas.so", "cublasSgemm_v2");
    return library;
}

// Every function of both libraries returns 0 for success.
template <class... Arguments>
void call(const Library& library, const char* name, Arguments... arguments) {
    const int status = library.find<int (*)(Arguments...)>(name)(arguments...);
    if (status != 0) throw std::runtime_error(format("%s failed with status %d", name, status));
}

template <class... Arguments>
void callDriver(const char* name, Arguments... arguments) {
    static const Library driver("cublas", "XCORE_CUDA", "libcuda.so.1", "cuMemAlloc_v2");
    call(driver, name, arguments...);
}

// Creating it also makes a context current for the driver's functions.
void* handle() {
    static void* const created = [] {
        void* result = nullptr;
        cublas().find<int (*)(void**)>("cublasCreate_v2")(&result);
        return result;
    }();
    if (!created) throw SkipTestException("cuBLAS has no device");
    return created;
}

size_t bytesOf(const Mat& matrix) { return matrix.total() * matrix.elemSize(); }

}  // namespace

string describeCublas() {
    int version = 0;
    call(cublas(), "cublasGetVersion_v2", handle(), &version);
    return format("cuBLAS %d.%d, in place", version / 10000, version / 100 % 100);
}

CublasGemm::Buffer::Buffer(const Mat& content) {
    handle();
    callDriver("cuMemAlloc_v2", &address, bytesOf(content));
    write(content);
}

CublasGemm::Buffer::~Buffer() { callDriver("cuMemFree_v2", address); }

void CublasGemm::Buffer::write(const Mat& content) const {
    callDriver("cuMemcpyHtoD_v2", address, content.data, bytesOf(content));
}

CublasGemm::CublasGemm(const GemmArguments& given)
    : given_(given),
      addend_(given.flags & GEMM_3_T ? Mat(given.c.t()) : given.c),
      a_(given.a),
      b_(given.b),
      c_(addend_) {}

Mat CublasGemm::result() const {
    c_.write(addend_);
    multiply(given_.beta);
    Mat values(addend_.size(), addend_.type());
    callDriver("cuMemcpyDtoH_v2", values.data, c_.address, bytesOf(values));
    return values;
}

// cuBLAS is column-major, so the factors trade places.
void CublasGemm::multiply(double beta) const {
    const bool isDouble = addend_.depth() == CV_64F;
    const char* names[2][2] = {{"cublasSgemm_v2", "cublasCgemm_v2"},
                               {"cublasDgemm_v2", "cublasZgemm_v2"}};
    const Vec4d doubles(given_.alpha, 0, beta, 0);
    const Vec4f floats = doubles;
    const auto weight = [&](int at) -> const void* {
        if (isDouble) return &doubles[at];
        return &floats[at];
    };
    const int transposeA = (given_.flags & GEMM_1_T) != 0,
              transposeB = (given_.flags & GEMM_2_T) != 0;
    call(cublas(), names[isDouble][addend_.channels() - 1], handle(), transposeB, transposeA,
         addend_.cols, addend_.rows, transposeA ? given_.a.rows : given_.a.cols, weight(0),
         b_.address, given_.b.cols, a_.address, given_.a.cols, weight(2), c_.address, addend_.cols);
    callDriver("cuCtxSynchronize");
}

}  // namespace opencv_test
