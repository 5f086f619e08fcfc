// Transposes a matrix of 32-bit or 64-bit elements in registers.
#if defined(XCORE_BASE_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_BASE_TRANSPOSE_INL
#undef XCORE_BASE_TRANSPOSE_INL
#else
#define XCORE_BASE_TRANSPOSE_INL
#endif

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/simd-inl.hpp"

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

#if XCORE_SINGLE_LANE

template <class Lane>
void transposeLanes(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                    int64_t cols) {
    for (int64_t row = 0; row < rows; ++row) {
        for (int64_t col = 0; col < cols; ++col)
            std::memcpy(to.at(col, row), from.at(row, col), sizeof(Lane));
    }
}

#else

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

// `from` has `rows` rows of `cols` elements.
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

#endif

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
