// Judges plateaus in host memory, by flooding them. No element is flooded twice.
#pragma once

#include <vector>

#include "peaks/backends.hpp"

namespace xcore_kernels::peaks {

class Plateaus {
public:
    explicit Plateaus(const Job& job) : job_(job) {
        while (job.cols() << bandShift_ < kMinBandStates) ++bandShift_;
    }

    // Whether the element's plateau has no better neighbour, and has not been asked about before.
    bool isNewPeak(int64_t x, int64_t y);

private:
    static constexpr int64_t kMinBandStates = 1024;

    enum class State : uint8_t { Dry, Flooding, Judged };
    struct Span {
        int64_t y, begin, end;
    };

    template <class Bits, bool IsFloat>
    bool flood(int64_t x, int64_t y);

    State* statesOf(int64_t y);

    const Job& job_;
    int bandShift_ = 0;
    std::vector<std::vector<State>> states_;  // a band of rows has them once a flood has reached it
    std::vector<Span> spans_;
};

}  // namespace xcore_kernels::peaks
