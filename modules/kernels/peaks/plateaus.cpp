#include "peaks/plateaus.hpp"

#include <algorithm>
#include <cstring>

namespace xcore_kernels::peaks {
namespace {

// Whether so many values from there on have the bits of the one before them.
constexpr int64_t kLeap = 64;
template <class T>
bool repeatsAt(const T* values, int64_t at, int64_t size) {
    return at + kLeap <= size && std::memcmp(values + at - 1, values + at, kLeap * sizeof(T)) == 0;
}

template <class Bits, bool IsFloat>
class Row {
public:
    Row(const Job& job, int64_t y)
        : ranking_(job.ranking),
          elements_(startOf<Bits>(job.inputs.src, y)),
          mask_(job.inputs.mask.empty() ? nullptr : startOf<uint8_t>(job.inputs.mask, y)) {}

    bool qualifies(int64_t x) const { return !mask_ || mask_[x] != 0; }
    int64_t rank(int64_t x) const { return ranking_.of<Bits, IsFloat>(elements_ + x); }
    bool has(int64_t x, int64_t level) const { return rank(x) == level && qualifies(x); }
    bool beats(int64_t x, int64_t level) const { return rank(x) > level && qualifies(x); }

    // Over elements that are just like x, and lie before `end`.
    int64_t leap(int64_t x, int64_t end) const {
        while (repeatsAt(elements_, x + 1, end) && (!mask_ || repeatsAt(mask_, x + 1, end)))
            x += kLeap;
        return x;
    }

    // Of the run that includes x.
    int64_t endOfRun(int64_t x, int64_t level, int64_t cols) const {
        for (int64_t steps = 1; ++x < cols && has(x, level); ++steps) {
            if (steps % 8 == 0) x = leap(x, cols);
        }
        return x;
    }

private:
    Ranking ranking_;
    const Bits* elements_;
    const uint8_t* mask_;
};

}  // namespace

Plateaus::State* Plateaus::statesOf(int64_t y) {
    const int64_t band = y >> bandShift_, rows = int64_t{1} << bandShift_;
    states_.resize(((job_.rows() - 1) >> bandShift_) + 1);
    states_[band].resize(std::min(rows, job_.rows()) * job_.cols());
    return states_[band].data() + (y & (rows - 1)) * job_.cols();
}

// It stops at a better neighbour, or at what an earlier flood of the same plateau has left.
template <class Bits, bool IsFloat>
bool Plateaus::flood(int64_t x, int64_t y) {
    const int64_t level = Row<Bits, IsFloat>(job_, y).rank(x), cols = job_.cols();
    // Floods each run of the plateau that meets those elements.
    const auto spreadOver = [&](const Span& reach) {
        if (reach.y < 0 || reach.y >= job_.rows()) return true;
        const Row<Bits, IsFloat> row(job_, reach.y);
        State* const states = statesOf(reach.y);
        for (int64_t at = std::max<int64_t>(reach.begin, 0); at < std::min(reach.end, cols); ++at) {
            if (states[at] == State::Flooding) {
                while (at % 8 == 0 && repeatsAt(states, at + 1, std::min(reach.end, cols)))
                    at += kLeap;
                continue;
            }
            if (row.beats(at, level)) return false;
            if (!row.has(at, level)) {
                if (at % 16 == 0) at = row.leap(at, std::min(reach.end, cols));
                continue;
            }
            if (states[at] == State::Judged) return false;
            Span span{reach.y, at, row.endOfRun(at, level, cols)};
            while (span.begin > 0 && row.has(span.begin - 1, level)) --span.begin;
            std::fill(states + span.begin, states + span.end, State::Flooding);
            spans_.push_back(span);
            if ((span.begin > 0 && row.beats(span.begin - 1, level)) ||
                (span.end < cols && row.beats(span.end, level)))
                return false;
            at = span.end;
        }
        return true;
    };
    bool isPeak = spreadOver({y, x, x + 1});
    for (size_t i = 0; isPeak && i < spans_.size(); ++i) {
        const Span span = spans_[i];
        isPeak = spreadOver({span.y + 1, span.begin - 1, span.end + 1}) &&
                 spreadOver({span.y - 1, span.begin - 1, span.end + 1});
    }
    return isPeak;
}

bool Plateaus::isNewPeak(int64_t x, int64_t y) {
    const bool isPeak = withBitsOf(job_.ranking.depth, [&](auto bits, auto isFloat) {
        return flood<decltype(bits), decltype(isFloat)::value>(x, y);
    });
    for (const Span& span : spans_)
        std::fill_n(statesOf(span.y) + span.begin, span.end - span.begin, State::Judged);
    spans_.clear();
    return isPeak;
}

}  // namespace xcore_kernels::peaks
