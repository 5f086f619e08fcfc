// Launches slices.cl: once if a team can hold a slice, and otherwise to measure, merge and emit.
#include <algorithm>
#include <vector>

#include "base/copy.hpp"
#include "exp_slices.cl.hpp"
#include "softmax/backends.hpp"
#include "softmax/opencl/program.hpp"
#include "softmax/slicing.hpp"

namespace xcore_kernels::softmax::opencl {
namespace {

enum ScratchSlot { kSrcCopy, kDstCopy, kMeasures, kMerged };
enum Stage { kWhole, kMeasure, kEmit };

// Short slices need few registers, which lets more work-items run.
constexpr int kFewHeldVectors = 4;
// Of teams on columns, this many lie side by side, so that together they read whole cache lines.
constexpr int kMinColumnTeams = 8;

int teamFor(int64_t members, int most) {
    int size = 1;
    while (size < most && size < members) size *= 2;
    return size;
}

ocl::SweepShape withOneVectorInPiece(ocl::SweepShape shape) {
    shape.vectorsInPiece = 1;
    return shape;
}

// All its choices follow from the shape, since they fix the bits.
class Job {
public:
    Job(ocl::Launcher& launcher, const ocl::SweepShape& shape, const Slicing& slicing)
        : launcher_(launcher),
          slicing_(slicing),
          shape_(withOneVectorInPiece(shape)),
          units_(launcher, shape_, ocl::Sweep::Purpose::Map,
                 {&slicing.src.starts, &slicing.dst.starts}),
          mostMembers_(std::max(1, shape.groupSize / (isRows() ? 1 : kMinColumnTeams))) {
        const int64_t vectors = divideUp(slicing.src.length, isRows() ? units_.lanes() : 1);
        const bool holdsFew =
            shape.groupSize > 1 && vectors <= int64_t{kFewHeldVectors} * mostMembers_;
        held_ = holdsFew ? kFewHeldVectors : shape.heldVectors;
        teamSize_ = teamFor(divideUp(vectors, held_), mostMembers_);
        // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): Sweep sets its own
        parts_ = std::max<int64_t>(1, divideUp(vectors, int64_t{held_} * teamSize_));
    }

    const char* normalize() const {
        if (parts_ == 1) {
            launchStage(kWhole, 1, nullptr, nullptr);
            return isRows() ? "rows" : "columns";
        }
        launchStage(kEmit, slicing_.function == Function::LogSumExp ? 1 : parts_, nullptr,
                    measure(false));
        return isRows() ? "longrows" : "longcolumns";
    }

    template <class T>
    Total sum() const {
        std::vector<T> lanes(2 * units_.lanes());
        launcher_.read(measure(true), {0, measureBytes()}, lanes.data());
        return {lanes[0], lanes[units_.lanes()]};
    }

private:
    bool isRows() const { return slicing_.src.isRows(); }
    int64_t scalarBytes() const { return slicing_.src.starts.type.bytes(); }
    int64_t measureBytes() const { return 2 * units_.lanes() * scalarBytes(); }

    cl_mem scratch(ScratchSlot slot, int64_t measures) const {
        return static_cast<cl_mem>(launcher_.scratch(slot, measures * measureBytes()).buffer);
    }

    ocl::Arguments prepare(const char* kernel) const {
        ocl::ProgramId program = expProgram(kExpSlicesSource, slicing_.src.starts.type.depth);
        program.define("IS_ROWS", isRows()).define("HELD", held_);
        return units_.prepare(program, kernel,
                              isRows() ? 0 : slicing_.src.stepBytes | slicing_.dst.stepBytes);
    }

    void launch(const ocl::Arguments& arguments, int64_t tasks, int teamSize) const {
        const int64_t groups = divideUp(tasks * teamSize, shape_.groupSize);
        const int64_t fewGroups = int64_t{shape_.groupsOnUnit} * launcher_.device().computeUnits;
        launcher_.launch(arguments, shape_.groupSize == 1 ? std::min(groups, fewGroups) : groups);
    }

    void launchStage(Stage stage, int64_t parts, cl_mem measures, cl_mem merged) const {
        ocl::Arguments arguments = prepare("normalizeSlices");
        arguments.add(slicing_.src.length);
        for (const Sliced* operand : {&slicing_.src, &slicing_.dst})
            arguments.add(operand->stepBytes / scalarBytes());
        arguments.add<cl_int>(teamSize_).add(parts).add(static_cast<cl_int>(slicing_.function));
        launch(arguments.add<cl_int>(stage).add(measures).add(merged), units_.pieces() * parts,
               teamSize_);
    }

    // Returns the buffer with each unit's measure.
    cl_mem measure(bool relative) const {
        cl_mem measures = scratch(kMeasures, units_.pieces() * parts_),
               merged = scratch(kMerged, units_.pieces());
        launchStage(kMeasure, parts_, measures, nullptr);
        const int teamSize = teamFor(parts_, shape_.groupSize);
        ocl::Arguments arguments = prepare("mergeParts");
        arguments.add<cl_int>(teamSize).add(parts_).add<cl_int>(relative);
        launch(arguments.add(measures).add(merged), units_.pieces(), teamSize);
        return merged;
    }

    ocl::Launcher& launcher_;
    const Slicing& slicing_;
    ocl::SweepShape shape_;
    ocl::Sweep units_;
    int mostMembers_, held_, teamSize_;
    int64_t parts_;
};

}  // namespace

std::optional<Path> normalize(const Context& context, const Plan& plan, const ArrayView& src,
                              const ArrayView& dst) {
    return ocl::sweepOnDevice(
        context, {&dst, &src}, [&](ocl::Launcher& launcher, const ocl::SweepShape& shape) {
            const Slicing given(plan, src, dst);
            const bool isRows = given.src.isRows();
            const bool copiesSrc = (isRows && !given.src.isDense) || isClobberedBy(src, dst);
            const bool copiesDst = isRows && !given.dst.isDense;
            const ArrayView from = copiesSrc ? ocl::staged(launcher, shape, kSrcCopy, src) : src;
            ArrayView to = copiesDst ? gaplessLike(dst) : dst;
            if (copiesDst) to.buffer = launcher.scratch(kDstCopy, to.bytes()).buffer;
            const Slicing slicing(plan, from, to);
            const char* route = Job(launcher, shape, slicing).normalize();
            if (copiesDst) ocl::copyElements(launcher, shape, to, dst);
            return route;
        });
}

std::optional<Path> sum(const Context& context, const ArrayView& src, Total& total) {
    return ocl::sweepOnDevice(
        context, {&src}, [&](ocl::Launcher& launcher, const ocl::SweepShape& shape) {
            // As one row, so that the bits do not depend on where the gaps are.
            ArrayView row =
                RunLayout{&src}.runs == 1 ? src : ocl::staged(launcher, shape, kSrcCopy, src);
            row.shape[0] = row.elements() * row.type.channels;
            row.type.channels = row.dims = 1;
            row.strides[0] = row.type.bytes();
            const Slicing slicing({Function::LogSumExp, row.type, 0, {}}, row, row);
            const Job job(launcher, shape, slicing);
            total = row.type.depth == Depth::F32 ? job.sum<float>() : job.sum<double>();
            return "sum";
        });
}

}  // namespace xcore_kernels::softmax::opencl
