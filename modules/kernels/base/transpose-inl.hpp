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

template <class Lane>
HWY_INLINE void transposeSingly(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                                int64_t cols) {
    for (int64_t row = 0; row < rows; ++row) {
        for (int64_t col = 0; col < cols; ++col)
            std::memcpy(to.at(col, row), from.at(row, col), sizeof(Lane));
    }
}

#if XCORE_SINGLE_LANE

template <class Lane>
void transposeLanes(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                    int64_t cols) {
    transposeSingly(from, to, rows, cols);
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
template <size_t Span, class Lane, size_t... I, class... V>
HWY_INLINE void storeTransposed(const LaneRows<Lane> to, std::index_sequence<I...> side, V... row) {
    const FixedTag<Lane> d;
    if constexpr (Span > 1) {
        storeTransposed<Span / 2>(to, side, unzipped<I>(d, row...)...);
    } else {
        (hn::StoreU(row, d, to.at(I, 0)), ...);
    }
}

// The last square of a row or column moves back to fit, and copies some elements twice.
template <class Lane, size_t... I>
HWY_NOINLINE void transposeSquares(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                                   int64_t cols, std::index_sequence<I...> side) {
    const FixedTag<Lane> d;
    constexpr int64_t kSide = sizeof...(I);
    for (int64_t nextRow = 0; nextRow < rows; nextRow += kSide) {
        const int64_t row = std::min(nextRow, rows - kSide);
        for (int64_t nextCol = 0; nextCol < cols; nextCol += kSide) {
            const int64_t col = std::min(nextCol, cols - kSide);
            storeTransposed<kSide>(to.from(col, row), side,
                                   hn::LoadU(d, from.at(row + int64_t{I}, col))...);
        }
    }
}

// A block is 16 bytes of a vector, within which shuffles are cheap on every target.
template <class Lane>
constexpr int64_t kBlockLanes = 16 / sizeof(Lane);

template <class D>
constexpr bool kIsOneBlock = hn::MaxLanes(D()) * sizeof(hn::TFromD<D>) == 16;

// Transposes the square in each block. With two lanes to a block, `z` and `w` stay as they are.
template <class D, class V>
HWY_INLINE void transposeBlocks(D d, V& x, V& y, V& z, V& w) {
    const auto zip = [d](V& first, V& second) HWY_ATTR {
        const V lower = hn::InterleaveLower(d, first, second);
        second = hn::InterleaveUpper(d, first, second);
        first = lower;
    };
    if constexpr (sizeof(hn::TFromD<D>) == 4) {
        zip(x, z);
        zip(y, w);
        zip(z, w);
    }
    zip(x, y);
}

// Each block gets `Count` lanes of a row, the next block those of the row kBlockLanes further.
template <int64_t Count, class D, class Lane>
HWY_INLINE hn::Vec<D> loadBlocks(D d, const LaneRows<Lane> from) {
    if constexpr (kIsOneBlock<D>) {
        return loadFirst(d, from.at(0, 0), Count);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, loadBlocks<Count>(half, from.from(lanesOf(half), 0)),
                           loadBlocks<Count>(half, from));
    }
}

template <int64_t Count, class D, class Lane>
HWY_INLINE void storeBlocks(hn::Vec<D> values, D d, const LaneRows<Lane> to) {
    if constexpr (kIsOneBlock<D>) {
        storeOnlyFirst(values, d, to.at(0, 0), Count);
    } else {
        const hn::Half<D> half;
        storeBlocks<Count>(hn::LowerHalf(half, values), half, to);
        storeBlocks<Count>(hn::UpperHalf(half, values), half, to.from(lanesOf(half), 0));
    }
}

// Between `Count` lanes of each of a vector's worth of points, and a vector of as many planes.
template <bool Split, int64_t Count, class D, class Lane>
HWY_INLINE void convertStrip(D d, const LaneRows<Lane> points, const LaneRows<Lane> planes) {
    const auto load = [&](int64_t i) HWY_ATTR {
        if (i >= (Split ? kBlockLanes<Lane> : Count)) return hn::Zero(d);
        return Split ? loadBlocks<Count>(d, points.from(i, 0)) : hn::LoadU(d, planes.at(i, 0));
    };
    const auto store = [&](int64_t i, hn::Vec<D> values) HWY_ATTR {
        if (i >= (Split ? Count : kBlockLanes<Lane>)) return;
        Split ? hn::StoreU(values, d, planes.at(i, 0))
              : storeBlocks<Count>(values, d, points.from(i, 0));
    };
    auto x = load(0), y = load(1), z = load(2), w = load(3);
    transposeBlocks(d, x, y, z, w);
    store(0, x);
    store(1, y);
    store(2, z);
    store(3, w);
}

// Splits short rows with any step into planes, or joins them, in the widest vectors that fit.
// There are at least kBlockLanes points.
template <bool Split, int64_t Count, class D, class Lane>
HWY_NOINLINE void convertStrips(D d, const LaneRows<Lane> points, const LaneRows<Lane> planes,
                                int64_t count, int64_t planeCount) {
    if constexpr (Count > 1) {
        if (planeCount < Count)
            return convertStrips<Split, Count - 1>(d, points, planes, count, planeCount);
    }
    if constexpr (!kIsOneBlock<D>) {
        if (count < lanesOf(d))
            return convertStrips<Split, Count>(hn::Half<D>(), points, planes, count, planeCount);
    }
    const int64_t lastPlane = Count < kBlockLanes<Lane> ? 0 : planeCount - Count;
    for (int64_t next = 0; next < count; next += lanesOf(d)) {
        const int64_t i = std::min(next, count - lanesOf(d));
        for (int64_t plane = 0;; plane = std::min(plane + Count, lastPlane)) {
            convertStrip<Split, Count>(d, points.from(i, plane), planes.from(plane, i));
            if (plane == lastPlane) break;
        }
    }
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

template <bool Split, class Lane>
HWY_INLINE void convertThin(const LaneRows<Lane> points, const LaneRows<Lane> planes, int64_t count,
                            int64_t planeCount) {
    const FixedTag<Lane> d;
    if (planeCount > 1 && planeCount <= 4 && count >= lanesOf(d) && points.isGapless(planeCount))
        return convertPlanes<Split>(points.at(0, 0), planes, count, planeCount);
    constexpr int64_t kMostPlanes = kBlockLanes<Lane>;
    convertStrips<Split, kMostPlanes>(HalvableTag<Lane>(), points, planes, count, planeCount);
}

// `from` has `rows` rows of `cols` elements.
template <class Lane>
HWY_NOINLINE void transposeLanes(const LaneRows<Lane> from, const LaneRows<Lane> to, int64_t rows,
                                 int64_t cols) {
    constexpr auto kSide = static_cast<int64_t>(hn::MaxLanes(FixedTag<Lane>()));
    if (std::min(rows, cols) >= kSide)
        return transposeSquares(from, to, rows, cols, std::make_index_sequence<size_t{kSide}>());
    if (std::max(rows, cols) < kBlockLanes<Lane>) return transposeSingly(from, to, rows, cols);
    if (rows >= std::min(cols, 2 * kBlockLanes<Lane>))
        return convertThin<true>(from, to, rows, cols);
    convertThin<false>(to, from, cols, rows);
}

#endif

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
