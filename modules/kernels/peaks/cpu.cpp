// Scans for candidates, with the ranks of four rows of a strip at hand.
#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "peaks/backends.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "peaks/cpu.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "base/ranking-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace xcore_kernels::HWY_NAMESPACE {

template <class Bits, bool IsFloat>
class PeakScan {
public:
    PeakScan(const peaks::Job& job, Range cols, peaks::Candidates& found)
        : job_(job),
          cols_(cols),
          bar_(static_cast<Rank>(job.leastRank)),
          found_(found),
          pitch_(roundUp(cols.size, kMargin) + 3 * kMargin),
          scratch_(Scratch::kTask, 4 * pitch_ * int64_t{sizeof(Rank)}) {
        std::fill_n(scratch_.as<Rank>(), 4 * pitch_, kLowest);
    }

    void run(Range rows) {
        Rank* above = scratch_.as<Rank>() + kMargin;
        // A row is read one step early, since loads across fresh stores would have to wait.
        Rank *here = above + pitch_, *below = here + pitch_, *ahead = below + pitch_;
        read(rows.begin - 1, above);
        bool mayPass = read(rows.begin, here), nextMayPass = read(rows.begin + 1, below);
        for (int64_t y = rows.begin; y < rows.end(); ++y) {
            const bool aheadMayPass = read(y + 2, ahead);
            if (mayPass) scan(y, above, here, below);
            if (bar_ == kLowest) addLowestRuns(y, here);
            if (found_.size() / 2 >= found_.wanted) {
                found_.dropSpare();
                bar_ = static_cast<Rank>(found_.list.back().rank);
            }
            mayPass = std::exchange(nextMayPass, aheadMayPass);
            above = std::exchange(here, std::exchange(below, std::exchange(ahead, above)));
        }
    }

private:
    using Rank = RankOf<Bits>;
    static constexpr Rank kLowest = kLowestRank<Bits>;
    static constexpr int64_t kMargin = hn::MaxLanes(RankTag<Bits>());

    // With a neighbour on each side. Returns false if nothing reaches the bar.
    bool read(int64_t y, Rank* ranks) const {
        const RankTag<Bits> d;
        const int64_t first = std::max<int64_t>(cols_.begin - 1, 0);
        const int64_t count = std::min(cols_.end() + 1, job_.cols()) - first;
        ranks += first - cols_.begin;
        if (y < 0 || y >= job_.rows()) {
            std::fill_n(ranks, count, kLowest);
            return false;
        }
        const auto best = storeRanks<IsFloat>(
            job_.ranking, peaks::startOf<Bits>(job_.inputs.src, y) + first, count, ranks);
        if (!job_.inputs.mask.empty()) {
            const uint8_t* mask = peaks::startOf<uint8_t>(job_.inputs.mask, y) + first;
            const auto apply = [&](int64_t i, auto lanes) HWY_ATTR {
                hn::StoreU(hn::IfThenElse(loadMaskedOut(d, mask + i, lanes), hn::Set(d, kLowest),
                                          hn::LoadU(d, ranks + i)),
                           d, ranks + i);
            };
            int64_t i = 0;
            for (; i + lanesOf(d) <= count; i += lanesOf(d)) apply(i, AllLanes{});
            if (i < count) apply(i, count - i);
        }
        return !hn::AllTrue(d, hn::Lt(best, hn::Set(d, bar_)));
    }

    void scan(int64_t y, const Rank* above, const Rank* here, const Rank* below) const {
        const RankTag<Bits> d;
        const auto least = hn::Set(d, bar_);
        for (int64_t x = 0; x < cols_.size; x += lanesOf(d)) {
            const auto bestAround = [&](const Rank* row, int side) HWY_ATTR {
                return hn::Max(hn::Max(hn::LoadU(d, row + x - 1), hn::LoadU(d, row + x)),
                               hn::Max(hn::LoadU(d, row + x + 1), hn::LoadU(d, here + x + side)));
            };
            const auto ranks = hn::LoadU(d, here + x);
            if (hn::AllTrue(d, hn::Lt(ranks, least))) continue;
            const auto after = bestAround(below, 1);
            const auto isCandidate = hn::AndNot(hn::Lt(ranks, hn::Max(after, least)),
                                                hn::Gt(ranks, bestAround(above, -1)));
            if (hn::AllFalse(d, isCandidate)) continue;
            const uint64_t ties = bitsOfMask(d, hn::Eq(ranks, after));
            forEachLane(d, isCandidate, [&](int64_t lane) {
                if (x + lane >= cols_.size) return;
                found_.list.push_back({here[x + lane], peaks::placeOf(cols_.begin + x + lane, y,
                                                                      (ties >> lane & 1) != 0)});
            });
        }
    }

    // The worst integer looks like what is left out. If its plateau is a peak, it starts at an
    // edge.
    void addLowestRuns(int64_t y, const Rank* ranks) const {
        const auto add = [&](int64_t x) {
            if (ranks[x - cols_.begin] == kLowest)
                found_.list.push_back({kLowest, peaks::placeOf(x, y, true)});
        };
        if (job_.inputs.mask.empty()) {
            if (y == 0 && cols_.begin == 0) add(0);
            return;
        }
        const auto* mask = peaks::startOf<uint8_t>(job_.inputs.mask, y);
        for (int64_t x = cols_.begin; x < cols_.end(); ++x) {
            if (mask[x] != 0 && (x == 0 || mask[x - 1] == 0)) add(x);
        }
    }

    const peaks::Job& job_;
    Range cols_;
    Rank bar_;  // the threshold, until enough candidates have passed it
    peaks::Candidates& found_;
    int64_t pitch_;
    Scratch scratch_;
};

const char* scanForPeaks(const peaks::Job& job, Range rows, Range cols, peaks::Candidates& found) {
    withBitsOf(job.ranking.depth, [&](auto bits, auto isFloat) {
        PeakScan<decltype(bits), decltype(isFloat)::value>(job, cols, found).run(rows);
    });
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace xcore_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xcore_kernels {

HWY_EXPORT(scanForPeaks);

std::optional<Path> peaks::findOnCpu(const Context& context, const Job& job,
                                     Candidates& candidates) {
    constexpr int64_t kMaxStrip = 2048;    // four rows of ranks stay in L1
    constexpr size_t kFewCandidates = 64;  // growing to so many is much of a small call
    Team::Work work = Team::sweeping(job.inputs.src.bytes(), job.rows());
    work.cycles += static_cast<double>(job.inputs.src.elements()) / 4;
    const Team team(context, work);
    const int64_t width = evenBlock(job.cols(), kMaxStrip, 1), strips = divideUp(job.cols(), width);
    const int64_t height = divideUp(job.rows(), divideUp(team.taskCount(), strips));

    Path path{"cpu", "peaks"};
    std::mutex mutex;
    team.forEachBlock(strips * divideUp(job.rows(), height), 1, [&](Range tiles) {
        Candidates found{candidates.wanted};
        found.list.reserve(kFewCandidates);
        const char* target = nullptr;
        for (int64_t tile = tiles.begin; tile < tiles.end(); ++tile) {
            target = HWY_DYNAMIC_DISPATCH(scanForPeaks)(
                job, blockOf(job.rows(), height, tile / strips),
                blockOf(job.cols(), width, tile % strips), found);
        }
        const std::lock_guard<std::mutex> lock(mutex);
        path.variant = target;
        if (found.size() > candidates.size()) found.list.swap(candidates.list);
        candidates.list.insert(candidates.list.end(), found.list.begin(), found.list.end());
    });
    if (candidates.size() >= candidates.wanted) candidates.dropSpare();
    return path;
}

}  // namespace xcore_kernels
#endif
