// Launches peaks.cl, and reads back the candidates.
#include <algorithm>
#include <array>

#include "ocl/ranking.hpp"
#include "peaks.cl.hpp"
#include "peaks/backends.hpp"

namespace xcore_kernels::peaks {
namespace {

enum ScratchSlot { kTotals, kCandidates, kLabels };

constexpr int kLongRun = 64;

class Search {
public:
    Search(ocl::Launcher& launcher, const ocl::DeviceClass& tuning, const Job& job)
        : launcher_(launcher),
          job_(job),
          groupSize_(tuning.elementGroupSize),
          run_(tuning.isCpu() ? kLongRun : 1) {}

    const char* run(Candidates& candidates) {
        list();
        const bool hasPlateaus = tied_ > 0;
        if (hasPlateaus) {
            // Labels are dear, so only what is as good as the wanted candidates gets them.
            if (count_ > candidates.wanted && count_ <= room_) {
                read(candidates);
                candidates.dropSpare();
                leastRank_ = candidates.list.back().rank;
            }
            labels_ = scratch(kLabels, (job_.inputs.src.elements() + 1) * int64_t{sizeof(cl_uint)});
            // Each run is one step of the paths that unions follow.
            launch(prepare("startLabels", kLongRun), kLongRun);
            launch(prepare("uniteLabels", run_), run_);
        }
        if (hasPlateaus || count_ > room_) {
            room_ = std::max(room_, count_);
            list();
        }
        read(candidates);
        return hasPlateaus ? "plateaus" : "peaks";
    }

private:
    static constexpr int64_t kEntryBytes = sizeof(Ranked);

    cl_mem scratch(ScratchSlot slot, int64_t bytes) const {
        return static_cast<cl_mem>(launcher_.scratch(slot, bytes).buffer);
    }

    // Filled as far as the labels.
    ocl::Arguments prepare(const char* kernel, int run) const {
        const ocl::ProgramId program = ocl::rankingProgram(kPeaksSource, job_.ranking.depth);
        ocl::Arguments arguments(launcher_.kernel(program, kernel, groupSize_));
        for (const ArrayView* view : {&job_.inputs.src, &job_.inputs.mask}) {
            const bool isThere = !view->empty();
            arguments.add(static_cast<cl_mem>(isThere ? view->buffer : nullptr));
            arguments.add(view->offset).add<int64_t>(isThere ? view->strides[0] : 0);
        }
        arguments.add(static_cast<cl_int>(job_.rows())).add(static_cast<cl_int>(job_.cols()));
        return ocl::addRanking(arguments, job_.ranking)
            .add(leastRank_)
            .add<cl_int>(run)
            .add(labels_);
    }

    void launch(const ocl::Arguments& arguments, int run) const {
        launcher_.launch(arguments, divideUp(job_.rows() * divideUp(job_.cols(), run), groupSize_));
    }

    void read(Candidates& candidates) const {
        candidates.list.resize(count_);
        if (count_ > 0) launcher_.read(list_, {0, count_ * kEntryBytes}, candidates.list.data());
    }

    void list() {
        std::array<uint32_t, 2> found{};
        cl_mem totals = scratch(kTotals, sizeof(found));
        list_ = scratch(kCandidates, room_ * kEntryBytes);
        launcher_.clear(totals, sizeof(found));
        launch(
            prepare("listCandidates", run_).add(static_cast<cl_uint>(room_)).add(totals).add(list_),
            run_);
        launcher_.read(totals, {0, sizeof(found)}, found.data());
        count_ = found[0];
        tied_ = found[1];
    }

    ocl::Launcher& launcher_;
    const Job& job_;
    int groupSize_, run_;
    // Noise has a candidate for every nine elements.
    int64_t room_ = std::min<int64_t>(job_.inputs.src.elements() / 8 + 16, 1 << 20);
    int64_t leastRank_ = job_.leastRank, count_ = 0, tied_ = 0;
    cl_mem list_ = nullptr, labels_ = nullptr;
};

}  // namespace

std::optional<Path> findOnOpenCl(const Context& context, const Job& job, Candidates& candidates) {
    // Labels have 32 bits, as the atomics that every device has do.
    if (job.inputs.src.elements() > INT32_MAX) return std::nullopt;
    ocl::Launcher launcher(context, false);  // its reads wait
    return launcher.onBestClass([&](const ocl::DeviceClass& row) {
        return Path{"opencl", Search(launcher, row, job).run(candidates), row.name};
    });
}

}  // namespace xcore_kernels::peaks
