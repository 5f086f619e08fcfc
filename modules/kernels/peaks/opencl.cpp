// Launches peaks.cl, and reads back the candidates.
#include <algorithm>

#include "ocl/ranking.hpp"
#include "peaks.cl.hpp"
#include "peaks/backends.hpp"

namespace xcore_kernels::peaks {
namespace {

enum ScratchSlot { kCandidates, kLabels };

constexpr int kLongRun = 64;
constexpr int64_t kMinSampledElements = 1 << 17, kSampledShare = 16;

class Search {
public:
    Search(ocl::Launcher& launcher, const ocl::DeviceClass& tuning, const Job& job)
        : launcher_(launcher),
          job_(job),
          groupSize_(tuning.elementGroupSize),
          run_(tuning.isCpu() ? kLongRun : 2) {}

    const char* run(Candidates& candidates) {
        // The best of the first rows are a bar that spares listing most of the others.
        if (job_.inputs.src.elements() >= kMinSampledElements &&
            candidates.wanted < job_.inputs.src.elements() / kSampledShare) {
            list(divideUp(job_.rows(), kSampledShare));
            raiseBar(candidates);
        }
        list(job_.rows());
        const bool hasPlateaus = tied_ > 0;
        if (hasPlateaus) {
            // Labels are dear, so only what is as good as the wanted candidates gets them.
            raiseBar(candidates);
            labels_ = scratch(kLabels, (job_.inputs.src.elements() + 1) * int64_t{sizeof(cl_uint)});
            // Each run is one step of the paths that unions follow.
            launch(prepare("startLabels", kLongRun), kLongRun, job_.rows());
            launch(prepare("uniteLabels", run_), run_, job_.rows());
        }
        if (hasPlateaus || count_ > room_) {
            room_ = std::max(room_, count_);
            list(job_.rows());
        }
        read(candidates);
        return hasPlateaus ? "plateaus" : "peaks";
    }

private:
    static constexpr int64_t kEntryBytes = sizeof(Ranked), kEarlyEntries = 1023;

    // The start of the list's buffer. One read brings a short list along with its length.
    struct Head {
        uint32_t totals[kEntryBytes / sizeof(uint32_t)];
        Ranked entries[kEarlyEntries];
    };

    cl_mem scratch(ScratchSlot slot, int64_t bytes) const {
        return static_cast<cl_mem>(launcher_.scratch(slot, bytes).buffer);
    }

    // Filled as far as the labels.
    ocl::Arguments prepare(const char* kernel, int run) const {
        ocl::ProgramId program = ocl::rankingProgram(kPeaksSource, job_.ranking.depth);
        program.define("LANES", std::min(run_, 16)).define("ALIGNED", false);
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

    void launch(const ocl::Arguments& arguments, int run, int64_t rows) const {
        launcher_.launch(arguments, divideUp(rows * divideUp(job_.cols(), run), groupSize_));
    }

    void read(Candidates& candidates) const {
        candidates.list.resize(count_);
        if (count_ > kEarlyEntries) {
            launcher_.read(list_, {kEntryBytes, count_ * kEntryBytes}, candidates.list.data());
        } else {
            std::copy_n(head_.entries, count_, candidates.list.begin());
        }
    }

    void raiseBar(Candidates& candidates) {
        if (count_ <= candidates.wanted || count_ > room_) return;
        read(candidates);
        candidates.dropSpare();
        leastRank_ = candidates.list.back().rank;
    }

    void list(int64_t rows) {
        list_ = scratch(kCandidates, (1 + room_) * kEntryBytes);
        launcher_.clear(list_, kEntryBytes);
        launch(prepare("listCandidates", run_).add(static_cast<cl_uint>(room_)).add(list_), run_,
               rows);
        launcher_.read(list_, {0, (1 + std::min(room_, kEarlyEntries)) * kEntryBytes}, &head_);
        count_ = head_.totals[0];
        tied_ = head_.totals[1];
    }

    ocl::Launcher& launcher_;
    const Job& job_;
    int groupSize_, run_;
    // Noise has a candidate for every nine elements.
    int64_t room_ = std::min<int64_t>(job_.inputs.src.elements() / 8 + 16, 1 << 20);
    int64_t leastRank_ = job_.leastRank, count_ = 0, tied_ = 0;
    cl_mem list_ = nullptr, labels_ = nullptr;
    Head head_;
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
