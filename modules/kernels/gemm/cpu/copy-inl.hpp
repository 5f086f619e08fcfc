// Copying between layouts, and packing B for the microkernel.
#if defined(XCORE_GEMM_COPY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_COPY_INL
#undef XCORE_GEMM_COPY_INL
#else
#define XCORE_GEMM_COPY_INL
#endif

#include <algorithm>
#include <cstring>

#include "base/transpose-inl.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <size_t Bytes, class T>
HWY_INLINE void copyElementsOf(gemm::Matrix<T*> from, gemm::Matrix<T*> to, gemm::Extent extent) {
    if (extent.cols < extent.rows) {
        from = from.transposed();
        to = to.transposed();
        extent = extent.transposed();
    }
    constexpr int64_t kRun = 8;  // short enough for the lines of a strided run to stay cached
    const auto copyRun = [&](int64_t first, int64_t count) {
        for (int64_t row = 0; row < extent.rows; ++row) {
            const T* source = from.from(row, first).data;
            T* target = to.from(row, first).data;
            for (int64_t i = 0; i < count; ++i)
                std::memcpy(target + i * to.colStep, source + i * from.colStep, Bytes);
        }
    };
    int64_t first = 0;
    for (; first + kRun <= extent.cols; first += kRun) copyRun(first, kRun);
    if (first < extent.cols) copyRun(first, extent.cols - first);
}

template <class T>
HWY_INLINE void copyRows(const gemm::Matrix<T*> from, const gemm::Matrix<T*> to, int64_t rows,
                         int64_t width) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    for (int64_t row = 0; row < rows; ++row) {
        const T* source = from.from(row, 0).data;
        T* target = to.from(row, 0).data;
        int64_t j = 0;
        for (; j + lanes <= width; j += lanes) hn::StoreU(hn::LoadU(d, source + j), d, target + j);
        if (j < width) storeFirst(loadFirst(d, source + j, width - j), d, target + j, width - j);
    }
}

template <class T>
HWY_INLINE void repeatAlongRows(const gemm::Matrix<T*> column, const gemm::Matrix<T*> to,
                                gemm::Extent extent) {
    const hn::ScalableTag<T> d;
    for (int64_t row = 0; row < extent.rows; ++row) {
        const auto value = hn::Set(d, *column.from(row, 0).data);
        T* target = to.from(row, 0).data;
        int64_t j = 0;
        for (; j + lanesOf(d) <= extent.cols; j += lanesOf(d)) hn::StoreU(value, d, target + j);
        if (j < extent.cols) storeFirst(value, d, target + j, extent.cols - j);
    }
}

// `from` has contiguous rows and `to` contiguous columns.
template <class Lane, class T>
HWY_INLINE void transposeAs(const gemm::Matrix<T*>& from, const gemm::Matrix<T*>& to,
                            const gemm::Extent& extent) {
    constexpr auto kBytes = static_cast<int64_t>(sizeof(T));
    transposeLanes<Lane>({reinterpret_cast<char*>(from.data), from.rowStep * kBytes},
                         {reinterpret_cast<char*>(to.data), to.colStep * kBytes}, extent.rows,
                         extent.cols);
}

template <class T>
HWY_NOINLINE void copyMatrix(const gemm::Matrix<T*>& source, const gemm::Matrix<T*>& target,
                             const gemm::Extent& whole) {
    const int parts = whole.parts;
    if (source.colStep == 0 && target.colStep == 1 && parts == 1)
        return repeatAlongRows(source, target, whole);
    // Turn the problem so that the source's rows are contiguous, if anything is.
    const bool turn = whole.cols == 1 || (whole.rows > 1 && source.colStep != parts);
    const gemm::Matrix<T*> from = turn ? source.transposed() : source;
    const gemm::Matrix<T*> to = turn ? target.transposed() : target;
    const gemm::Extent extent = turn ? whole.transposed() : whole;

    if (from.colStep == parts && to.colStep == parts) {
        return copyRows(from, to, extent.rows, extent.width());
    }
    if (from.colStep == parts && to.rowStep == parts && extent.rows > 1 &&
        extent.rows * extent.cols >= gemm::cpu::tuning::kMinShuffledElements) {
        if (sizeof(T) * parts == 4) return transposeAs<uint32_t>(from, to, extent);
        if (sizeof(T) * parts == 8) return transposeAs<uint64_t>(from, to, extent);
    }
    if (parts == 1) return copyElementsOf<sizeof(T)>(from, to, extent);
    copyElementsOf<2 * sizeof(T)>(from, to, extent);
}

// Reads B row by row, the order that memory serves fastest.
template <class T>
HWY_INLINE void packRows(const gemm::Matrix<T*> b, int64_t depth, int64_t width, int64_t nr,
                         T* strips) {
    const hn::ScalableTag<T> d;
    const int64_t lanes = lanesOf(d);
    for (int64_t k = 0; k < depth; ++k) {
        const T* from = b.from(k, 0).data;
        T* to = strips + k * nr;
        int64_t left = width;
        for (; left > nr; left -= nr, from += nr, to += depth * nr) {
            for (int64_t j = 0; j < nr; j += lanes) hn::StoreU(hn::LoadU(d, from + j), d, to + j);
        }
        for (; left > lanes; left -= lanes, from += lanes, to += lanes) {
            hn::StoreU(hn::LoadU(d, from), d, to);
        }
        hn::StoreU(loadFirst(d, from, left), d, to);
    }
}

template <class T>
void packStrips(const gemm::Matrix<T*>& b, const gemm::Extent& extent, int64_t nr, T* strips) {
    const int parts = extent.parts;
    const int64_t depth = extent.rows;
    if (b.colStep == parts || extent.cols == 1) {
        return packRows(b, depth, extent.width(), nr, strips);
    }
    const hn::ScalableTag<T> d;
    const int64_t stripCols = parts == 1 ? nr : nr / 2;
    for (int64_t col = 0; col < extent.cols; col += stripCols, strips += depth * nr) {
        const gemm::Extent strip{depth, std::min(stripCols, extent.cols - col), parts};
        const int64_t whole = strip.width() / lanesOf(d) * lanesOf(d);
        if (whole < strip.width()) {
            for (int64_t k = 0; k < depth; ++k) hn::StoreU(hn::Zero(d), d, strips + k * nr + whole);
        }
        copyMatrix(b.from(0, col), gemm::Matrix<T*>{strips, nr, parts}, strip);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
