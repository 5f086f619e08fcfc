#include "gemm/cpu/dots.hpp"

#include <algorithm>

#include "base/scratch.hpp"
#include "gemm/cpu/tuning.hpp"

namespace xcore_kernels::gemm::cpu {
namespace {

constexpr int64_t kBlockCols = 256;
constexpr int64_t kCopiedCols = 16;

template <class T>
int64_t blockDepth(const Kernels<T>& kernels, const Product<T*>& product) {
    return tuning::kDotBlockVectors * kernels.lanes >> (product.parts - 1);
}

// The factors are contiguous along k. Of a complex output this gives one part.
template <class T>
void runDots(const Kernels<T>& kernels, const Product<T*>& product, const Matrix<T*>& earlier,
             bool isLone) {
    kernels.dots({product.a.data, product.a.rowStep, product.m, product.b.data, product.b.colStep,
                  product.n, product.k * product.parts, isLone, earlier, product.c, product.d,
                  static_cast<T>(product.alpha), static_cast<T>(product.beta)});
}

template <class T>
class DotDriver {
public:
    DotDriver(const Kernels<T>& kernels, const Product<T*>& product, bool isLone)
        : kernels_(kernels),
          product_(product),
          isLone_(isLone),
          kc_(std::min(product.k, blockDepth(kernels, product))),
          rowStep_(kernels.vectorsIn(kc_ * product.parts) * kernels.lanes),
          aScalars_(product.m * product.parts * rowStep_),
          bScalars_(kCopiedCols * rowStep_),
          scratch_(Scratch::kTask,
                   (aScalars_ + bScalars_ + product.m * kBlockCols * product.parts) *
                       int64_t{sizeof(T)}) {}

    void run() const {
        for (int64_t col = 0; col < product_.n; col += kBlockCols) {
            const Product<T*> block =
                product_.block({0, product_.m}, {col, std::min(kBlockCols, product_.n - col)});
            const Matrix<T*> sums = block.outputAt(scratch_.as<T>() + aScalars_ + bScalars_);
            for (int64_t k = 0; k < block.k; k += kc_) {
                Product<T*> slice = block.slice({k, std::min(kc_, block.k - k)}, sums);
                if (k + kc_ >= block.k) {
                    slice = {slice.m, slice.n, slice.k, slice.parts, slice.a,
                             slice.b, block.c, block.d, block.alpha, block.beta};
                }
                add(slice, k > 0 ? sums : Matrix<T*>{});
            }
        }
    }

private:
    Matrix<T*> copied(const Matrix<T*>& rows, const Extent& extent, T* buffer) const {
        const Matrix<T*> copy{buffer, rowStep_, extent.parts};
        kernels_.copy(rows, copy, extent);
        return copy;
    }

    // A complex row becomes two real ones, whose dot products with interleaved numbers are the real
    // and the imaginary part. All those for the real parts come first.
    void add(Product<T*> slice, const Matrix<T*>& earlier) const {
        const int parts = slice.parts;
        const int64_t partScalars = slice.m * rowStep_;
        if (parts == 2 || slice.a.colStep != 1)
            slice.a = copied(slice.a, {slice.m, slice.k, parts}, scratch_.as<T>());
        if (parts == 2) kernels_.conjugate(slice.a.data, slice.a.data + partScalars, partScalars);

        const bool copiesB = slice.b.rowStep != parts;
        const int64_t run = copiesB || parts == 2 ? kCopiedCols : slice.n;
        for (int64_t col = 0; col < slice.n; col += run) {
            Product<T*> few = slice.block({0, slice.m}, {col, std::min(run, slice.n - col)});
            if (copiesB) {
                few.b =
                    copied(few.b.transposed(), {few.n, few.k, parts}, scratch_.as<T>() + aScalars_)
                        .transposed();
            }
            Matrix<T*> sums = earlier.from(0, col);
            runDots(kernels_, few, sums, isLone_);
            if (parts == 1) continue;
            if (few.c.data) ++few.c.data;
            if (sums.data) ++sums.data;
            runDots(kernels_, few.moved(partScalars, 0, 1), sums, isLone_);
        }
    }

    const Kernels<T>& kernels_;
    const Product<T*>& product_;
    bool isLone_;
    int64_t kc_, rowStep_, aScalars_, bScalars_;
    Scratch scratch_;
};

}  // namespace

template <class T>
void multiplyByDots(const Kernels<T>& kernels, const Product<T*>& product, bool isLone) {
    if (product.parts == 1 && product.a.colStep == 1 && product.b.rowStep == 1 &&
        product.k <= blockDepth(kernels, product)) {
        return runDots(kernels, product, {}, isLone);
    }
    DotDriver<T>(kernels, product, isLone).run();
}

template void multiplyByDots(const Kernels<float>&, const Product<float*>&, bool);
template void multiplyByDots(const Kernels<double>&, const Product<double*>&, bool);

}  // namespace xcore_kernels::gemm::cpu
