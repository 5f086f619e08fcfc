// What the exp functions cost, for sizing a team of threads.
#pragma once

#include "base/parallel.hpp"
#include "softmax/cpu/kernels.hpp"
#include "softmax/cpu/tuning.hpp"

namespace xcore_kernels::softmax::cpu {

template <class T>
Team::Work workOf(const Kernels<T>& kernels, int64_t scalars, int64_t rows) {
    constexpr int64_t kBytes = sizeof(T);
    Team::Work work = Team::sweeping(2 * scalars * kBytes, rows);
    work.cycles +=
        static_cast<double>(scalars) * kBytes * tuning::kExpCyclesForByte / kernels.lanes;
    return work;
}

}  // namespace xcore_kernels::softmax::cpu
