// From the candidates to the peaks: best first, and apart.
#include <algorithm>
#include <cmath>

#include "peaks/backends.hpp"
#include "peaks/plateaus.hpp"

namespace xcore_kernels::peaks {
namespace {

// The peaks so far, in a grid. There are about as many cells as peaks, unless the distance makes
// them fewer, so neither clearing nor searching it outgrows the matrix.
class Spacing {
public:
    Spacing(const Job& job, double distance, int64_t mostPeaks) : squared_(distance * distance) {
        // No two peaks touch.
        if (distance <= 2 || mostPeaks <= 1) return;
        const auto rows = static_cast<double>(job.rows()), cols = static_cast<double>(job.cols());
        const auto peaks = static_cast<double>(mostPeaks);
        const double side =
            std::max({distance, std::sqrt(rows * cols / peaks), std::max(rows, cols) / peaks});
        shift_ = static_cast<int>(std::min(std::ceil(std::log2(side)), 31.0));
        across_ = ((job.cols() - 1) >> shift_) + 3;
        latest_.assign(across_ * (((job.rows() - 1) >> shift_) + 3), kNone);
    }

    bool allows(int64_t x, int64_t y) const {
        if (latest_.empty()) return true;
        const int64_t cell = cellOf(x, y);
        for (const int64_t row : {cell, cell - across_, cell + across_}) {
            for (const int64_t other : {row, row - 1, row + 1}) {
                for (int32_t i = latest_[other]; i != kNone; i = points_[i].earlier) {
                    const int64_t dx = x - points_[i].x, dy = y - points_[i].y;
                    if (static_cast<double>(dx * dx + dy * dy) < squared_) return false;
                }
            }
        }
        return true;
    }

    void add(int32_t x, int32_t y) {
        if (latest_.empty()) return;
        const auto index = static_cast<int32_t>(points_.size());
        points_.push_back({x, y, std::exchange(latest_[cellOf(x, y)], index)});
    }

private:
    static constexpr int32_t kNone = -1;
    struct Point {
        int32_t x, y, earlier;  // the one before it in its cell
    };

    // With a border of empty cells.
    int64_t cellOf(int64_t x, int64_t y) const {
        return ((y >> shift_) + 1) * across_ + (x >> shift_) + 1;
    }

    double squared_;
    int shift_ = 0;
    int64_t across_ = 0;
    std::vector<int32_t> latest_;
    std::vector<Point> points_;
};

}  // namespace

std::vector<Peak> pick(const Job& job, const Request& request, std::vector<Ranked>& candidates) {
    const int64_t most = std::min<int64_t>(request.maxPeaks, candidates.size());
    Spacing spacing(job, request.minDistance, most);
    Plateaus plateaus(job);
    std::vector<Peak> peaks;
    // Only as many are sorted as turn out to be needed.
    Ranked *next = candidates.data(), *const last = next + candidates.size();
    for (int64_t batch = 2 * most + 16; next != last; batch *= 8) {
        Ranked* const end = 4 * batch < last - next ? next + batch : last;
        std::nth_element(next, end, last);
        sortBestFirst(next, end);
        for (; next != end; ++next) {
            const int32_t x = xOf(*next), y = yOf(*next);
            // A plateau is judged at its first candidate, even if that is too near to be taken.
            if ((ties(*next) && !plateaus.isNewPeak(x, y)) || !spacing.allows(x, y)) continue;
            spacing.add(x, y);
            peaks.push_back({x, y, job.ranking.valueAt(next->rank)});
            if (static_cast<int64_t>(peaks.size()) == most) return peaks;
        }
    }
    return peaks;
}

}  // namespace xcore_kernels::peaks
