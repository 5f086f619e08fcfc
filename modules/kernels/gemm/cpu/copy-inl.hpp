// Copying between layouts, and packing B for the microkernel.
#if defined(XCORE_GEMM_COPY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_GEMM_COPY_INL
#undef XCORE_GEMM_COPY_INL
#else
#define XCORE_GEMM_COPY_INL
#endif

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/simd-inl.hpp"
#include "gemm/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

// Contiguous rows of elements, each moved as one integer lane. Steps are in bytes, because a row
// of complex numbers may start in the middle of a lane.
template <class Lane>
struct LaneRows {
    char* data;
    int64_t step;

    Lane* at(int64_t row, int64_t col) const {
        return reinterpret_cast<Lane*>(data + row * step) + col;
    }
    LaneRows from(int64_t row, int64_t col) const {
        return {reinterpret_cast<char*>(at(row, col)), step};
    }
    bool isGapless(int64_t cols) const { return step == cols * int64_t{sizeof(Lane)}; }
};

template <size_t Bytes, class T>
HWY_INLINE void copyElementsOf(gemm::Matrix<T*> from, gemm::Matrix<T*> to, gemm::Extent extent) {
    if (extent.cols < extent.rows) {
        from = from.transposed();
        to = to.transposed();
        extent = extent.transposed();
    }
    constexpr int64_t kRun = 8;  // short enough for the lines of a strided run to stay cached
    for (int64_t first = 0; first < extent.cols; first += kRun) {
        const int64_t last = std::min(first + kRun, extent.cols);
        for (int64_t row = 0; row < extent.rows; ++row) {
            for (int64_t col = first; col < last; ++col) {
                std::memcpy(to.from(row, col).data, from.from(row, col).data, Bytes);
            }
        }
    }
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

#if !XCORE_SINGLE_LANE

template <size_t Index, class D, class... V>
HWY_INLINE hn::Vec<D> unzipped(D d, V... row) {
    constexpr size_t kHalf = sizeof...(V) / 2;
    const auto low = pick<Index % kHalf * 2>(row...);
    const auto high = pick<Index % kHalf * 2 + 1>(row...);
    return Index < kHalf ? hn::ConcatEven(d, high, low) : hn::ConcatOdd(d, high, low);
}

// Unzipping a square of lanes log2(side) times transposes it.
template <bool Whole, size_t Span, class Lane, size_t... I, class... V>
HWY_INLINE void storeTransposed(const LaneRows<Lane> to, int64_t rows, int64_t cols,
                                std::index_sequence<I...> side, V... row) {
    const FixedTag<Lane> d;
    if constexpr (Span > 1) {
        storeTransposed<Whole, Span / 2>(to, rows, cols, side, unzipped<I>(d, row...)...);
    } else if constexpr (Whole) {
        (hn::StoreU(row, d, to.at(I, 0)), ...);
    } else {
        ((int64_t{I} < cols ? storeFirst(row, d, to.at(I, 0), rows) : void()), ...);
    }
}

template <class Lane, size_t... I>
HWY_INLINE void transposeSquare(const LaneRows<Lane> from, const LaneRows<Lane> to,
                                std::index_sequence<I...> side) {
    const FixedTag<Lane> d;
    storeTransposed<true, sizeof...(I)>(to, 0, 0, side, hn::LoadU(d, from.at(I, 0))...);
}

template <class Lane, size_t... I>
HWY_NOINLINE void transposeCorner(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                                  int64_t cols, std::index_sequence<I...> side) {
    const FixedTag<Lane> d;
    storeTransposed<false, sizeof...(I)>(
        to, rows, cols, side,
        (int64_t{I} < rows ? loadFirst(d, from.at(I, 0), cols) : hn::Zero(d))...);
}

// Splits gapless rows of two to four elements, such as points, into planes; or joins them.
template <bool Split, class Lane>
HWY_INLINE void convertPlanes(Lane* points, const LaneRows<Lane> planes, int64_t count,
                              int64_t planeCount) {
    const FixedTag<Lane> d;
    for (int64_t next = 0; next < count; next += lanesOf(d)) {
        const int64_t i = std::min(next, count - lanesOf(d));
        Lane* point = points + i * planeCount;
        auto x = hn::Zero(d), y = x, z = x, w = x;
        if constexpr (Split) {
            if (planeCount == 2) hn::LoadInterleaved2(d, point, x, y);
            if (planeCount == 3) hn::LoadInterleaved3(d, point, x, y, z);
            if (planeCount == 4) hn::LoadInterleaved4(d, point, x, y, z, w);
            hn::StoreU(x, d, planes.at(0, i));
            hn::StoreU(y, d, planes.at(1, i));
            if (planeCount > 2) hn::StoreU(z, d, planes.at(2, i));
            if (planeCount > 3) hn::StoreU(w, d, planes.at(3, i));
        } else {
            x = hn::LoadU(d, planes.at(0, i));
            y = hn::LoadU(d, planes.at(1, i));
            if (planeCount > 2) z = hn::LoadU(d, planes.at(2, i));
            if (planeCount > 3) w = hn::LoadU(d, planes.at(3, i));
            if (planeCount == 2) hn::StoreInterleaved2(x, y, d, point);
            if (planeCount == 3) hn::StoreInterleaved3(x, y, z, d, point);
            if (planeCount == 4) hn::StoreInterleaved4(x, y, z, w, d, point);
        }
    }
}

// `from` has `rows` rows of `cols` elements, and both are at least 2.
template <class Lane>
HWY_NOINLINE void transposeLanes(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                                 int64_t cols) {
    constexpr auto kSide = static_cast<int64_t>(hn::MaxLanes(FixedTag<Lane>()));
    constexpr int64_t kMaxPlanes = std::min<int64_t>(4, kSide - 1);
    if (cols <= kMaxPlanes && rows >= kSide && from.isGapless(cols)) {
        return convertPlanes<true>(from.at(0, 0), to, rows, cols);
    }
    if (rows <= kMaxPlanes && cols >= kSide && to.isGapless(rows)) {
        return convertPlanes<false>(to.at(0, 0), from, cols, rows);
    }
    // The last square of a row or column moves back to fit, and copies some elements twice.
    const int64_t height = std::min(rows, kSide);
    const int64_t width = std::min(cols, kSide);
    const std::make_index_sequence<size_t{kSide}> side;
    for (int64_t nextRow = 0; nextRow < rows; nextRow += kSide) {
        const int64_t row = std::min(nextRow, rows - height);
        for (int64_t nextCol = 0; nextCol < cols; nextCol += kSide) {
            const int64_t col = std::min(nextCol, cols - width);
            if (height == kSide && width == kSide) {
                transposeSquare(from.from(row, col), to.from(col, row), side);
            } else {
                transposeCorner(from.from(row, col), to.from(col, row), height, width, side);
            }
        }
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

#endif

template <class T>
HWY_NOINLINE void copyMatrix(const gemm::Matrix<T*>& source, const gemm::Matrix<T*>& target,
                             const gemm::Extent& whole) {
    const int parts = whole.parts;
    // Turn the problem so that the source's rows are contiguous, if anything is.
    const bool turn = whole.cols == 1 || (whole.rows > 1 && source.colStep != parts);
    const gemm::Matrix<T*> from = turn ? source.transposed() : source;
    const gemm::Matrix<T*> to = turn ? target.transposed() : target;
    const gemm::Extent extent = turn ? whole.transposed() : whole;

    if (from.colStep == parts && to.colStep == parts) {
        return copyRows(from, to, extent.rows, extent.width());
    }
#if !XCORE_SINGLE_LANE
    constexpr int64_t kLeastShuffled = 20;  // elements
    if (from.colStep == parts && to.rowStep == parts && extent.rows > 1 &&
        extent.rows * extent.cols >= kLeastShuffled) {
        if (sizeof(T) * parts == 4) return transposeAs<uint32_t>(from, to, extent);
        if (sizeof(T) * parts == 8) return transposeAs<uint64_t>(from, to, extent);
    }
#endif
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
