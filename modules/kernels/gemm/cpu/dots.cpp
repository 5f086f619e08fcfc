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

template <class T>
inline DotOutput<T> outputOf(const Product<T*>& product, const Matrix<T*>& earlier) {
    const auto isContiguous = [&](int64_t Matrix<T*>::*step) {
        return product.d.*step == 1 && (!product.c.data || product.c.*step == 1) &&
               (!earlier.data || earlier.*step == 1);
    };
    return {earlier,
            product.c,
            product.d,
            isContiguous(&Matrix<T*>::colStep),
            isContiguous(&Matrix<T*>::rowStep),
            static_cast<T>(product.alpha),
            static_cast<T>(product.beta)};
}

// Copies what is not contiguous along k, and cuts a long k into blocks.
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
        if (kc_ == product_.k) return add(product_, {});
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
    // A complex row becomes two real ones, whose dot products with interleaved numbers are the real
    // and the imaginary part. All those for the real parts come first.
    void add(const Product<T*>& slice, const Matrix<T*>& earlier) const {
        const int parts = slice.parts;
        const int64_t partScalars = slice.m * rowStep_;
        T *const aCopy = scratch_.as<T>(), *const bCopy = aCopy + aScalars_;
        const bool copiesA = parts == 2 || slice.a.colStep != 1, copiesB = slice.b.rowStep != parts;
        if (copiesA) kernels_.copy(slice.a, {aCopy, rowStep_, parts}, {slice.m, slice.k, parts});
        if (parts == 2) kernels_.conjugate(aCopy, aCopy + partScalars, partScalars);

        const DotOutput<T> output = outputOf(slice, earlier);
        const int64_t run = copiesB || parts == 2 ? kCopiedCols : slice.n;
        for (int64_t col = 0; col < slice.n; col += run) {
            const int64_t cols = std::min(run, slice.n - col);
            const Matrix<T*> b = slice.b.from(0, col);
            if (copiesB)
                kernels_.copy(b.transposed(), {bCopy, rowStep_, parts}, {cols, slice.k, parts});
            Dots<T> dots{copiesA ? aCopy : slice.a.data,
                         copiesA ? rowStep_ : slice.a.rowStep,
                         slice.m,
                         copiesB ? bCopy : b.data,
                         copiesB ? rowStep_ : b.colStep,
                         cols,
                         slice.k * parts,
                         isLone_,
                         output.from(0, col)};
            kernels_.dots(dots);
            if (parts == 1) continue;
            dots.few += partScalars;
            for (Matrix<T*>* matrix : {&dots.output.earlier, &dots.output.c, &dots.output.d}) {
                if (matrix->data) ++matrix->data;
            }
            kernels_.dots(dots);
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
        return kernels.dots({product.a.data, product.a.rowStep, product.m, product.b.data,
                             product.b.colStep, product.n, product.k, isLone,
                             outputOf(product, {})});
    }
    DotDriver<T>(kernels, product, isLone).run();
}

template void multiplyByDots(const Kernels<float>&, const Product<float*>&, bool);
template void multiplyByDots(const Kernels<double>&, const Product<double*>&, bool);

}  // namespace xcore_kernels::gemm::cpu
