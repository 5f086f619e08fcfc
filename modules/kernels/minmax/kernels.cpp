// The passes of a search, compiled for every target and depth.
#include "minmax/kernels.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minmax/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "minmax/reader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {
namespace {

using minmax::Candidate;
using minmax::Job;

// The scan keeps no index, only the block in which each extreme first appears. That is then
// searched again, so it is short.
constexpr int64_t kBlockBytes = 8192;

// Reading an element twice does no harm, so the ends of a row are vectors that overlap the rest.
template <class R, class V>
HWY_INLINE void extendByRows(R& reader, V& low, V& high) {
    const int64_t lanes = lanesOf(typename R::D());
    const int64_t length = reader.length(), last = length - lanes;
    if (last < 0) {
        for (int64_t row = 0; row < reader.rows(); ++row, reader.nextRow())
            reader.extend(0, length, low, high);
        return;
    }
    V low1 = low, low2 = low, low3 = low, high1 = high, high2 = high, high3 = high;
    for (int64_t row = 0; row < reader.rows(); ++row, reader.nextRow()) {
        reader.extend(0, AllLanes(), low, high);
        int64_t at =
            last <= lanes ? lanes : 1 + lanesToAlignment(typename R::D(), reader.data() + 1);
        for (; at + 3 * lanes < last; at += 4 * lanes) {
            reader.extend(at, AllLanes(), low2, high2);
            reader.extend(at + lanes, AllLanes(), low3, high3);
            reader.extend(at + 2 * lanes, AllLanes(), low, high);
            reader.extend(at + 3 * lanes, AllLanes(), low1, high1);
        }
        for (; at < last; at += lanes) reader.extend(at, AllLanes(), low2, high2);
        reader.extend(last, AllLanes(), low1, high1);
    }
    low = better<kMin>(better<kMin>(low, low1), better<kMin>(low2, low3));
    high = better<kMax>(better<kMax>(high, high1), better<kMax>(high2, high3));
}

// Calls visit(index, element) for each tie in order, until it returns false.
template <class R, class Visit>
HWY_INLINE void visitTies(const Job& job, Range elements, typename R::T value, Visit& visit) {
    const typename R::D d;
    const auto wanted = hn::Set(d, value);
    R reader(job, elements);
    for (int64_t first = elements.begin, length; (length = reader.nextRun()) > 0; first += length) {
        for (int64_t at = 0; at < length; at += lanesOf(d)) {
            const auto ties = at + lanesOf(d) <= length ? reader.ties(at, AllLanes(), wanted)
                                                        : reader.ties(at, length - at, wanted);
            if (HWY_LIKELY(hn::AllFalse(d, ties))) continue;
            for (uint64_t bits = bitsOfMask(d, ties); bits != 0; bits &= bits - 1) {
                const int64_t tie =
                    at + static_cast<int64_t>(hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
                if (!visit(first + tie, reader.data()[tie])) return;
            }
        }
    }
}

template <class R>
struct FirstTie {
    Candidate& candidate;

    bool operator()(int64_t index, typename R::T element) {
        candidate.first = index;
        candidate.bits = R::rawBitsOf(element);
        return false;
    }
};

// The best value so far on one side, and the blocks from its first to its last appearance.
template <class R, Side S>
struct Record {
    typename R::T value;
    int64_t first, end;

    HWY_INLINE void note(typename R::V blockBest, Range block) {
        const typename R::D d;
        const auto best = hn::Set(d, value);
        if (!hn::AllFalse(d, beats<S>(blockBest, best))) {
            value = bestLane<S>(d, blockBest);
            first = block.begin;
            end = block.end();
        } else if (!hn::AllFalse(d, hn::Eq(blockBest, best))) {
            end = block.end();
        }
    }

    HWY_INLINE Candidate finish(const Job& job) const {
        Candidate candidate{R::bitsOf(value), first, end};
        // Which zero a comparison keeps depends on the lanes, so the first one's sign is fetched.
        if (job.request.locates[S] || (R::kHasTwoZeros && value == 0)) {
            FirstTie<R> visit{candidate};
            visitTies<R>(job, {first, end - first}, value, visit);
        }
        return candidate;
    }
};

template <class R>
minmax::Summary summarize(const Job& job, Range elements) {
    const typename R::D d;
    constexpr int64_t kBlock = kBlockBytes / sizeof(typename R::T);
    Record<R, kMin> least{R::limit(kMax), elements.begin, elements.begin};
    Record<R, kMax> greatest{R::limit(kMin), elements.begin, elements.begin};
    R reader(job, elements);
    for (Range block{elements.begin, 0}; reader.next(kBlock);) {
        block = {block.end(), reader.rows() * reader.length()};
        auto low = hn::Set(d, R::limit(kMax)), high = hn::Set(d, R::limit(kMin));
        extendByRows(reader, low, high);
        least.note(low, block);
        greatest.note(high, block);
        if (least.value == R::limit(kMin) && greatest.value == R::limit(kMax)) {
            least.end = greatest.end = elements.end();
            break;  // as in most photographs of 8U: nothing can beat these
        }
    }
    if (least.value > greatest.value) return {};
    return {least.finish(job), greatest.finish(job)};
}

template <class R>
int64_t countTies(const Job& job, Range elements, uint64_t bits) {
    const typename R::D d;
    const auto wanted = hn::Set(d, R::laneOf(bits));
    size_t count = 0;
    R reader(job, elements);
    for (int64_t length; (length = reader.nextRun()) > 0;) {
        int64_t at = 0;
        for (; at + lanesOf(d) <= length; at += lanesOf(d)) {
            count += hn::CountTrue(d, reader.ties(at, AllLanes(), wanted));
        }
        if (at < length) count += hn::CountTrue(d, reader.ties(at, length - at, wanted));
    }
    return static_cast<int64_t>(count);
}

struct Lister {
    minmax::LocationList rest;
    int64_t row = 0, rowStart = 0;

    template <class T>
    HWY_INLINE bool operator()(int64_t index, T /*element*/) {
        if (index - rowStart >= rest.columns) {
            row = index / rest.columns;
            rowStart = row * rest.columns;
        }
        *rest.locations++ = {static_cast<int32_t>(index - rowStart), static_cast<int32_t>(row)};
        return --rest.size > 0;
    }
};

template <class R>
void listTies(const Job& job, Range elements, uint64_t bits, const minmax::LocationList& list) {
    Lister visit{list};
    visitTies<R>(job, elements, R::laneOf(bits), visit);
}

template <class R>
minmax::Kernels kernelsOf() {
    return {summarize<R>, countTies<R>, listTies<R>, hwy::TargetName(HWY_TARGET)};
}

template <class T, Coding C = Coding::Native>
minmax::Kernels kernelsOf(bool isMasked) {
    return isMasked ? kernelsOf<Reader<T, C, true>>() : kernelsOf<Reader<T, C, false>>();
}

template <class T>
minmax::Kernels floatKernelsOf(bool isMasked, bool skipsInfinities) {
    return skipsInfinities ? kernelsOf<T, Coding::Finite>(isMasked) : kernelsOf<T>(isMasked);
}

}  // namespace

minmax::Kernels searchKernels(Depth depth, bool isMasked, bool skipsInfinities) {
    switch (depth) {
        case Depth::U8:
        case Depth::Bool:
            return kernelsOf<uint8_t>(isMasked);
        case Depth::S8:
            return kernelsOf<int8_t>(isMasked);
        case Depth::U16:
            return kernelsOf<uint16_t>(isMasked);
        case Depth::S16:
            return kernelsOf<int16_t>(isMasked);
        case Depth::U32:
            return kernelsOf<uint32_t>(isMasked);
        case Depth::S32:
            return kernelsOf<int32_t>(isMasked);
        case Depth::U64:
            return kernelsOf<uint64_t>(isMasked);
        case Depth::S64:
            return kernelsOf<int64_t>(isMasked);
        case Depth::F16:
        case Depth::BF16:
            return kernelsOf<int16_t, Coding::Half>(isMasked);
        case Depth::F32:
            return floatKernelsOf<float>(isMasked, skipsInfinities);
        default:
            return floatKernelsOf<double>(isMasked, skipsInfinities);
    }
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(searchKernels);

minmax::Kernels minmax::kernelsFor(Depth depth, bool isMasked, bool skipsInfinities) {
    return HWY_DYNAMIC_DISPATCH(searchKernels)(depth, isMasked, skipsInfinities);
}

}  // namespace xcore_kernels
#endif
