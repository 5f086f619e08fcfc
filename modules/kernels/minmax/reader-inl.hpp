// Reads a run of any depth as lanes that compare as its elements do, and leaves out those that do
// not qualify.
#if defined(XCORE_MINMAX_READER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XCORE_MINMAX_READER_INL
#undef XCORE_MINMAX_READER_INL
#else
#define XCORE_MINMAX_READER_INL
#endif

#include <cstring>
#include <limits>

#include "base/simd-inl.hpp"
#include "minmax/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

enum class Coding {
    Native,  // NaN drops out of comparisons by itself
    Finite,  // native, with infinities left out
    Half,    // a 16-bit float, read as the integer of the same sign and magnitude
};

template <class Lane, Coding C, bool IsMasked>
class Reader {
public:
    using T = Lane;
    using D = hn::CappedTag<T, 64>;
    using V = hn::Vec<D>;
    using Cursor = RunCursor<IsMasked ? 2 : 1>;

    static constexpr bool kHasTwoZeros = std::is_floating_point_v<T> || C == Coding::Half;

    // What no element beats.
    static constexpr T limit(Side side) {
        using Limits = std::numeric_limits<T>;
        if (Limits::has_infinity) return side == kMin ? -Limits::infinity() : Limits::infinity();
        return side == kMin ? Limits::min() : Limits::max();
    }

    static uint64_t rawBitsOf(T lane) {
        hwy::MakeUnsigned<T> bits;
        std::memcpy(&bits, &lane, sizeof(lane));
        return bits;
    }

    static uint64_t bitsOf(T lane) {
        if constexpr (C == Coding::Half) return lane < 0 ? 0x8000 - lane : lane;
        return rawBitsOf(lane);
    }

    static T laneOf(uint64_t bits) {
        if constexpr (C == Coding::Half) return static_cast<T>(keyOf(Depth::F16, bits));
        const auto narrow = static_cast<hwy::MakeUnsigned<T>>(bits);
        T lane;
        std::memcpy(&lane, &narrow, sizeof(lane));
        return lane;
    }

    HWY_INLINE Reader(const minmax::Job& job, Range elements)
        : cursor_(job.layout, elements.begin), left_(elements.size), runLength_(job.layout.length) {
        if constexpr (C == Coding::Half) {
            const bool skips = (job.request.flags & minmax::kSkipInfinities) != 0;
            largest_ = static_cast<T>(largestMagnitude(job.depth, skips));
        }
    }

    // Moves to the first row of the next block of at most that many elements; false at the end.
    HWY_INLINE bool next(int64_t most) {
        if (left_ == 0) return false;
        block_ = cursor_.take(std::min(left_, most));
        left_ -= block_.elements();
        return true;
    }

    // Moves to the next block of one row, and returns its length; 0 at the end.
    HWY_INLINE int64_t nextRun() { return next(runLength_) ? block_.length : 0; }

    HWY_INLINE void nextRow() { block_.nextRow(); }
    HWY_INLINE int64_t rows() const { return block_.rows; }
    HWY_INLINE int64_t length() const { return block_.length; }
    HWY_INLINE const T* data() const { return block_.template as<T>(0); }

    template <class Count>
    HWY_INLINE void extend(int64_t at, Count count, V& low, V& high) const {
        const V raw = loadFirst(D(), data() + at, count);
        V forLow = decode(raw), forHigh = forLow;
        if constexpr (kFilters<Count>) {
            const auto out = leftOut(raw, at, count);
            if constexpr (std::is_floating_point_v<T>) {
                forLow = forHigh = hn::IfThenElse(out, hn::NaN(D()), raw);
            } else {
                forLow = hn::IfThenElse(out, low, forLow);
                forHigh = hn::IfThenElse(out, high, forHigh);
            }
        }
        low = better<kMin>(forLow, low);
        high = better<kMax>(forHigh, high);
    }

    // `value` is that of an element that qualifies.
    template <class Count>
    HWY_INLINE hn::Mask<D> ties(int64_t at, Count count, V value) const {
        const V raw = loadFirst(D(), data() + at, count);
        const auto equal = hn::Eq(decode(raw), value);
        if constexpr (kFilters<Count>) return hn::AndNot(leftOut(raw, at, count), equal);
        return equal;
    }

private:
    template <class Count>
    static constexpr bool kFilters = IsMasked || C != Coding::Native || std::is_integral_v<Count>;

    static HWY_INLINE V magnitudeOf(V raw) { return hn::And(raw, hn::Set(D(), limit(kMax))); }

    static HWY_INLINE V decode(V raw) {
        if constexpr (C == Coding::Half) {
            return hn::IfThenElse(hn::Lt(raw, hn::Zero(D())), hn::Neg(magnitudeOf(raw)), raw);
        }
        return raw;
    }

    template <class Count>
    HWY_INLINE hn::Mask<D> leftOut([[maybe_unused]] V raw, [[maybe_unused]] int64_t at,
                                   [[maybe_unused]] Count count) const {
        const D d;
        if constexpr (C == Coding::Native) {
            return unselected(at, count);
        } else {
            const auto special = C == Coding::Half ? hn::Gt(magnitudeOf(raw), hn::Set(d, largest_))
                                                   : hn::Eq(hn::Abs(raw), hn::Set(d, limit(kMax)));
            if constexpr (IsMasked || std::is_integral_v<Count>) {
                return hn::Or(special, unselected(at, count));
            }
            return special;
        }
    }

    template <class Count>
    HWY_INLINE hn::Mask<D> unselected([[maybe_unused]] int64_t at, Count count) const {
        if constexpr (IsMasked) {
            return loadMaskedOut(D(), block_.template as<uint8_t>(1) + at, count);
        } else {
            return hn::Not(hn::FirstN(D(), static_cast<size_t>(count)));
        }
    }

    Cursor cursor_;
    typename Cursor::Block block_{};
    int64_t left_, runLength_;
    T largest_ = 0;  // magnitude of a half that qualifies
};

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
