// Cuts an output into rectangles for threads. Tasks share nothing, so each packs for itself.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/arithmetic.hpp"
#include "gemm/product.hpp"

namespace xcore_kernels::gemm::cpu {

class Grid {
public:
    // Cuts fall on multiples of the units. The costs are those of fetching, and perhaps packing,
    // one more row of A and one more column of B, relative to computing one element.
    struct Preference {
        int64_t rowUnit, colUnit;
        double rowCost, colCost;
    };

    // At most `tasks` rectangles, the costliest of which is as cheap as can be.
    Grid(const Extent& extent, int64_t tasks, const Preference& preference)
        : extent_(extent), rows_(extent.rows), cols_(extent.cols) {
        double best = -1;
        for (int64_t down = 1; down <= tasks; ++down) {
            const int64_t rows = roundUp(divideUp(extent.rows, down), preference.rowUnit);
            const int64_t cols = roundUp(divideUp(extent.cols, tasks / down), preference.colUnit);
            const auto height = static_cast<double>(std::min(rows, extent.rows));
            const auto width = static_cast<double>(cols);
            const double cost =
                height * width + height * preference.rowCost + width * preference.colCost;
            if (best < 0 || cost < best) {
                best = cost;
                rows_ = rows;
                cols_ = cols;
            }
        }
        across_ = divideUp(extent.cols, cols_);
    }

    int64_t size() const { return divideUp(extent_.rows, rows_) * across_; }
    Range rows(int64_t task) const { return blockOf(extent_.rows, rows_, task / across_); }
    Range cols(int64_t task) const { return blockOf(extent_.cols, cols_, task % across_); }

private:
    Extent extent_;
    int64_t rows_, cols_, across_;
};

}  // namespace xcore_kernels::gemm::cpu
