#include "gemm/cpu/dots.hpp"

#include <algorithm>

#include "base/scratch.hpp"
#include "gemm/cpu/stage.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

constexpr int64_t kBlockCols = 256;
constexpr int64_t kCopiedCols = 16;

// A complex row becomes two real ones, whose dot products with interleaved numbers are the real
// and the imaginary part. All those for the real parts come first.
template <class T>
void expandComplex(const Matrix<T*>& a, const Extent& extent, T* rows) {
    for (int64_t i = 0; i < extent.rows; ++i) {
        T* forReal = rows + i * extent.width();
        T* forImaginary = forReal + extent.rows * extent.width();
        for (int64_t k = 0; k < extent.cols; ++k) {
            const T* number = a.from(i, k).data;
            forReal[2 * k] = forImaginary[2 * k + 1] = number[0];
            forReal[2 * k + 1] = -number[1];
            forImaginary[2 * k] = number[1];
        }
    }
}

template <class T>
class DotDriver {
public:
    DotDriver(const Kernels<T>& kernels, const Product<T*>& product)
        : kernels_(kernels),
          product_(product),
          kc_(std::min(product.k, tuning::kDotBlockVectors * kernels.lanes / product.parts)),
          aScalars_(roundUp(product.m * product.parts * kc_ * product.parts, 16)),
          bScalars_(kCopiedCols * kc_ * product.parts),
          sumScalars_(product.m * kBlockCols * product.parts),
          scratch_(Scratch::kTask,
                   (aScalars_ + bScalars_ + sumScalars_ + tuning::kMaxStagedScalars) *
                       int64_t{sizeof(T)}) {}

    void run() {
        T* const sums = scratch_.as<T>() + aScalars_ + bScalars_;
        for (int64_t col = 0; col < product_.n; col += kBlockCols) {
            const Product<T*> block =
                product_.block({0, product_.m}, {col, std::min(kBlockCols, product_.n - col)});
            std::fill_n(sums, block.m * block.n * block.parts, T{0});
            for (int64_t k = 0; k < block.k; k += kc_) {
                add(block.slice({k, std::min(kc_, block.k - k)}, block.outputAt(sums)));
            }
            finishSums(kernels_, block, block.outputAt(sums), sums + sumScalars_);
        }
    }

private:
    Matrix<T*> contiguous(const Matrix<T*>& vectors, const Extent& extent, T* buffer) const {
        if (hasContiguousRows(vectors, extent)) return vectors;
        const Matrix<T*> copied{buffer, extent.width(), extent.parts};
        kernels_.copy(vectors, copied, extent);
        return copied;
    }

    void add(const Product<T*>& slice) const {
        const Extent aExtent{slice.m, slice.k, slice.parts};
        Matrix<T*> few{scratch_.as<T>(), aExtent.width(), slice.parts};
        if (slice.parts == 2) {
            expandComplex(slice.a, aExtent, few.data);
        } else {
            few = contiguous(slice.a, aExtent, few.data);
        }
        const int64_t run =
            slice.b.rowStep == slice.parts && slice.parts == 1 ? slice.n : kCopiedCols;
        for (int64_t col = 0; col < slice.n; col += run) {
            const Extent bExtent{std::min(run, slice.n - col), slice.k, slice.parts};
            const Matrix<T*> many = contiguous(slice.b.from(0, col).transposed(), bExtent,
                                               scratch_.as<T>() + aScalars_);
            for (int part = 0; part < slice.parts; ++part) {
                kernels_.dots({few.from(part * slice.m, 0).data, few.rowStep, slice.m, many.data,
                               many.rowStep, bExtent.rows, aExtent.width(),
                               slice.d.from(0, col).data + part, slice.d.rowStep, slice.d.colStep});
            }
        }
    }

    const Kernels<T>& kernels_;
    const Product<T*>& product_;
    int64_t kc_, aScalars_, bScalars_, sumScalars_;
    Scratch scratch_;
};

}  // namespace

template <class T>
void multiplyByDots(const Kernels<T>& kernels, const Product<T*>& product) {
    DotDriver<T>(kernels, product).run();
}

template void multiplyByDots(const Kernels<float>&, const Product<float*>&);
template void multiplyByDots(const Kernels<double>&, const Product<double*>&);

}  // namespace xcore_kernels::gemm::cpu
