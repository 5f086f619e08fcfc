// A back end finds the candidates: the elements that reach the threshold, beat their neighbours
// that come before them, and are not beaten by those after. The host then picks among them.
#pragma once

#include <algorithm>

#include "base/ranking.hpp"
#include "peaks/peaks.hpp"

namespace xcore_kernels::peaks {

struct Job {
    Inputs inputs;
    Ranking ranking;
    int64_t leastRank;  // that passes the threshold

    int64_t rows() const { return inputs.src.shape[0]; }
    int64_t cols() const { return inputs.src.shape[1]; }
};

template <class T>
const T* startOf(const ArrayView& view, int64_t row) {
    return reinterpret_cast<const T*>(static_cast<const char*>(view.host) + row * view.strides[0]);
}

// A candidate's place has row-major order. One that ties with a neighbour is a peak only if its
// whole plateau is. peaks.cl makes the same.
constexpr int64_t placeOf(int64_t x, int64_t y, bool ties) {
    return y << 32 | x << 1 | (ties ? 1 : 0);
}
constexpr int32_t xOf(const Ranked& candidate) { return (candidate.place >> 1) & INT32_MAX; }
constexpr int32_t yOf(const Ranked& candidate) {
    return static_cast<int32_t>(candidate.place >> 32);
}
constexpr bool ties(const Ranked& candidate) { return (candidate.place & 1) != 0; }

// At least the best `wanted`, in any order, and none that is worse than one left out.
struct Candidates {
    int64_t wanted;
    std::vector<Ranked> list{};
    bool areAll = true;

    int64_t size() const { return static_cast<int64_t>(list.size()); }

    // Of `wanted` or more. It leaves the worst of the rest last.
    void dropSpare() {
        std::nth_element(list.begin(), list.begin() + wanted - 1, list.end());
        list.resize(wanted);
        areAll = false;
    }
};

// The host's rows must have no gaps within them.
std::optional<Path> findOnCpu(const Context& context, const Job& job, Candidates& candidates);
// It settles the plateaus itself, so that none of these ties.
std::optional<Path> findOnOpenCl(const Context& context, const Job& job, Candidates& candidates);

// Takes them best first, as far as the request asks, and in doing so reorders them.
std::vector<Peak> pick(const Job& job, const Request& request, std::vector<Ranked>& candidates);

}  // namespace xcore_kernels::peaks
