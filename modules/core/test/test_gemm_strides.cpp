// Views that a Mat of ordinary size cannot make.
#include <cstring>

#include "gemm/gemm.hpp"
#include "gemm_tester.hpp"
#include "runtime.hpp"
#include "views.hpp"

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace opencv_test {
namespace {

using GemmStrides = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmStrides, cpuBackends());

// Every other column of `storage`, with both axes running backwards.
void viewBackwards(const Mat& storage, xcore_kernels::ArrayView& view) {
    xcore::bindHost(storage, view);
    view.shape[1] /= 2;
    view.host = storage.data + storage.total() * storage.elemSize() - storage.elemSize();
    view.strides[0] *= -1;
    view.strides[1] *= -2;
}

// The inverse of that view.
Mat storeBackwards(const Mat& matrix) {
    Mat flipped;
    flip(matrix, flipped, -1);
    Mat storage(static_cast<int>(matrix.total()), 2, matrix.type(), Scalar::all(NAN));
    flipped.reshape(0, storage.rows).copyTo(storage.col(1));
    return storage.reshape(0, matrix.rows);
}

TEST_P(GemmStrides, NegativeAndGappedOnEveryRoute) {
    namespace gemm = xcore_kernels::gemm;
    for (const int type : GetParam().types()) {
        for (const int flags : {0, 7}) {
            const GemmTester tester({13, 70, 150}, type, flags);
            const GemmArguments& given = tester.arguments;
            const Mat a = storeBackwards(given.a), b = storeBackwards(given.b),
                      c = storeBackwards(given.c);
            gemm::Inputs inputs;
            viewBackwards(a, inputs.a);
            viewBackwards(b, inputs.b);
            viewBackwards(c, inputs.c);
            for (const char* route : GetParam().routes(type)) {
                overrides().route = route;
                const Mat d(13, 140, type, Scalar::all(NAN));
                xcore_kernels::ArrayView dst;
                viewBackwards(d, dst);
                gemm::run(xcore::hostContext(), gemm::plan(inputs, given.alpha, given.beta, flags),
                          inputs, dst);
                EXPECT_TRUE(haveSameBits(d, storeBackwards(tester.run(GetParam()))))
                    << tester.description();
            }
        }
    }
}

#ifdef __linux__

// Some builds of OpenCV crash when they copy across a step this large.
Mat copyByRows(const Mat& from, Mat to) {
    for (int row = 0; row < from.rows; ++row)
        std::memcpy(to.ptr(row), from.ptr(row), from.cols * from.elemSize());
    return to;
}

// A matrix whose rows each end at an inaccessible page, `stepPages` apart.
class FencedRows {
public:
    FencedRows(const Mat& content, size_t stepPages)
        : step_(stepPages * page_), bytes_(content.rows * step_) {
        start_ = static_cast<char*>(
            mmap(nullptr, bytes_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
        CV_Assert(start_ != MAP_FAILED);
        for (int row = 0; row < content.rows; ++row) {
            CV_Assert(mprotect(start_ + row * step_, page_, PROT_READ | PROT_WRITE) == 0);
        }
        matrix = Mat(content.size(), content.type(),
                     start_ + page_ - content.cols * content.elemSize(), step_);
        copyByRows(content, matrix);
    }
    ~FencedRows() { munmap(start_, bytes_); }
    FencedRows(const FencedRows&) = delete;
    FencedRows& operator=(const FencedRows&) = delete;

    Mat matrix;

private:
    size_t page_ = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    size_t step_, bytes_;
    char* start_;
};

// At the larger step, each matrix spans more than 2^31 elements.
TEST_P(GemmStrides, RowsThatEndAtUnreadablePagesHoweverFarApart) {
    for (const size_t stepPages : {size_t{2}, size_t{1} << 19}) {
        for (const int type : GetParam().types()) {
            for (int flags = 0; flags < 8; ++flags) {
                const GemmTester tester({13, 37, 21}, type, flags);
                const GemmArguments& given = tester.arguments;
                const FencedRows a(given.a, stepPages), b(given.b, stepPages),
                    c(given.c, stepPages);
                const FencedRows d(Mat::zeros(13, 37, type), stepPages);
                const GemmReference reference(given);
                for (const char* route : GetParam().routes(type)) {
                    overrides().route = route;
                    copyByRows(Mat(13, 37, type, Scalar::all(NAN)), d.matrix);
                    xcore::gemm(a.matrix, b.matrix, given.alpha, c.matrix, given.beta, d.matrix,
                                flags);
                    EXPECT_TRUE(reference.bounds(copyByRows(d.matrix, Mat(13, 37, type))))
                        << tester.description();
                }
            }
        }
    }
}

#endif

}  // namespace
}  // namespace opencv_test
