// Launches topk.cl: once if there are slices enough to fill the device, and k is small.
#include <algorithm>

#include "ocl/ranking.hpp"
#include "topk.cl.hpp"
#include "topk/backends.hpp"

namespace xcore_kernels::topk {
namespace {

enum ScratchSlot { kSrcCopy, kLists, kMerged };

constexpr int kMostHeld = 8;
constexpr int64_t kMinPartLength = 64, kMinBandPartLength = 512;
constexpr int kLongItemsInGroup = 4;  // heaps or bands
constexpr int kBand = 256, kMinBand = 16, kBandVectorBytes = 128;
constexpr int kMinHeapsInPart = 16;  // or merging the parts costs more than sharing them gains

bool usesHeaps(const ocl::DeviceClass& tuning, const Job& job) {
    return tuning.isCpu() && job.k > kMostHeld;
}

bool usesBands(const ocl::DeviceClass& tuning, const Job& job) {
    if (!tuning.isCpu() || job.k > 1) return false;
    const ArrayView src = job.starts(kSrc), values = job.starts(kValues),
                    indices = job.starts(kIndices);
    return RunLayout{&src, &values, &indices}.length >= kMinBand;
}

int groupSizeFor(const ocl::DeviceClass& tuning, const Job& job) {
    return usesHeaps(tuning, job) || usesBands(tuning, job) ? kLongItemsInGroup
                                                            : tuning.elementGroupSize;
}

class Search {
public:
    Search(ocl::Launcher& launcher, const ocl::DeviceClass& tuning, const Job& job,
           const ocl::Sweep& slices)
        : launcher_(launcher),
          tuning_(tuning),
          job_(job),
          slices_(slices),
          usesBands_(usesBands(tuning, job)),
          groupSize_(groupSizeFor(tuning, job)) {}

    const char* run() const {
        const int64_t parts = partCount();
        const bool heaps = usesHeaps(tuning_, job_);
        const Lists first{parts, heaps ? job_.k : std::min(job_.k, kMostHeld), 0};
        int64_t entries = heaps ? slices_.pieces() * job_.k : 0;
        for (Lists level = first; level.count > 1; level = mergerOf(level))
            entries = std::max(entries, slices_.pieces() * level.count * level.size);
        cl_mem lists = entries > 0 ? scratch(kLists, entries) : nullptr;
        cl_mem merged = parts > 1 ? scratch(kMerged, entries) : nullptr;

        if (heaps) {
            ocl::Arguments heaping = prepare("heapParts");
            ocl::addRanking(heaping, job_.ranking).add(job_.length()).add(parts).add(first.size);
            launch(heaping.add(lists), parts);
        } else if (usesBands_) {
            ocl::Arguments scanning = prepare("scanBands");
            ocl::addRanking(scanning, job_.ranking).add(job_.length()).add(parts);
            scanning.add(divideUp(job_.length(), parts)).add(lists);
            launcher_.launch(scanning, divideUp(bands() * parts, groupSize_));
        } else {
            listParts(first, lists);
        }
        for (Lists level = first; level.count > 1; std::swap(lists, merged)) {
            const Lists next = mergerOf(level);
            ocl::Arguments merging = prepare("mergeLists");
            merging.add(level.count).add(level.size).add(next.fanIn).add(next.size);
            launch(merging.add(lists).add(merged), next.count * next.fanIn * level.size);
            level = next;
        }
        return parts == 1 ? "slices" : "merged";
    }

private:
    // Of one slice. Each was merged from `fanIn` others.
    struct Lists {
        int64_t count, size, fanIn;
    };

    void listParts(const Lists& first, cl_mem lists) const {
        const int64_t length = job_.length(), parts = first.count;
        // On a GPU, neighbouring work-items read neighbouring elements.
        const bool interleaves =
            !tuning_.isCpu() && job_.step(kSrc) == job_.views[kSrc].type.bytes();
        const int64_t partLength = divideUp(length, parts);
        ocl::Arguments listing = prepare("listParts");
        ocl::addRanking(listing, job_.ranking).add(length).add(parts).add(partLength);
        listing.add<int64_t>(interleaves ? 1 : partLength).add<int64_t>(interleaves ? parts : 1);
        launch(listing.add<cl_int>(interleaves).add(static_cast<cl_int>(first.size)).add(lists),
               parts);
    }

    Lists mergerOf(const Lists& lists) const {
        const int64_t fanIn = evenBlock(lists.count, job_.k > kMostHeld ? 4 : 32, 1);
        return {divideUp(lists.count, fanIn), std::min<int64_t>(job_.k, lists.size * fanIn), fanIn};
    }

    int64_t bands() const {
        return slices_.pieces() / slices_.piecesInRun() * divideUp(slices_.piecesInRun(), kBand);
    }

    int64_t partCount() const {
        if (usesBands_) {
            const int64_t wanted = tuning_.wantedGroups * kLongItemsInGroup / bands();
            return std::max<int64_t>(1, std::min(wanted, job_.length() / kMinBandPartLength));
        }
        if (usesHeaps(tuning_, job_)) {
            return std::max<int64_t>(
                1, std::min(tuning_.wantedGroups * kLongItemsInGroup / slices_.pieces(),
                            job_.length() / job_.k / kMinHeapsInPart));
        }
        // A list must then hold its whole part.
        if (job_.k > kMostHeld) return divideUp(job_.length(), kMostHeld);
        const int64_t wanted =
            tuning_.wantedGroups * (tuning_.isCpu() ? tuning_.elementGroupSize : 1024);
        return std::max<int64_t>(
            1, std::min(wanted / slices_.pieces(), job_.length() / kMinPartLength));
    }

    cl_mem scratch(ScratchSlot slot, int64_t entries) const {
        const int64_t entryBytes = bytesOf(job_.ranking.depth) == 8 ? 16 : 8;
        return static_cast<cl_mem>(launcher_.scratch(slot, entries * entryBytes).buffer);
    }

    // Filled as far as SLICE_PARAMETERS.
    ocl::Arguments prepare(const char* kernel) const {
        ocl::ProgramId program = ocl::rankingProgram(kTopKSource, job_.ranking.depth);
        program.define("HELD", job_.k <= 2 ? job_.k : kMostHeld).define("BAND", kBand);
        // The odd step keeps alignment, which it does not use, from making a second program.
        ocl::Arguments arguments = slices_.prepare(program, kernel, 1);
        return arguments.add(job_.step(kSrc)).add(job_.step(kValues)).add(job_.step(kIndices));
    }

    void launch(const ocl::Arguments& arguments, int64_t itemsForSlice) const {
        launcher_.launch(arguments, divideUp(slices_.pieces() * itemsForSlice, groupSize_));
    }

    ocl::Launcher& launcher_;
    const ocl::DeviceClass& tuning_;
    const Job& job_;
    const ocl::Sweep& slices_;
    bool usesBands_;
    int groupSize_;
};

}  // namespace

std::optional<Path> runOnOpenCl(const Context& context, const Job& job) {
    const ArrayView* views = job.views;
    ocl::Launcher launcher(context,
                           anyBorrowsHostMemory({views + kSrc, views + kValues, views + kIndices}));
    return launcher.onBestClass([&](const ocl::DeviceClass& row) {
        Job apart = job;
        if (job.clobbersSource())
            apart.views[kSrc] = ocl::staged(launcher, row.sweep, kSrcCopy, views[kSrc]);
        const ArrayView src = apart.starts(kSrc), values = job.starts(kValues),
                        indices = job.starts(kIndices);
        const ocl::SweepShape shape{groupSizeFor(row, apart), kBandVectorBytes, 1, 1, 1, 1};
        const ocl::Sweep slices(launcher, shape, ocl::Sweep::Purpose::Locate,
                                {&src, &values, &indices});
        return Path{"opencl", Search(launcher, row, apart, slices).run(), row.name};
    });
}

}  // namespace xcore_kernels::topk
