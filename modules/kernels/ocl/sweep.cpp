#include "ocl/sweep.hpp"

#include <algorithm>

#include "base/copy.hpp"
#include "base/error.hpp"
#include "copy.cl.hpp"

namespace xcore_kernels::ocl {
namespace {

constexpr int kMaxLanes = 16;  // of OpenCL's vectors
constexpr int64_t kMaxGroups = 1 << 20;

}  // namespace

const char* typeName(Depth depth) {
    constexpr const char* kNames[] = {"uchar", "char",   "ushort", "short",  "uint",
                                      "int",   "ulong",  "long",   "ushort", "ushort",
                                      "float", "double", "uchar"};
    return kNames[static_cast<int>(depth)];
}

const char* integerName(int bytes) {
    return bytes == 1 ? "char" : bytes == 2 ? "short" : bytes == 4 ? "int" : "long";
}

Sweep::Sweep(Launcher& launcher, const SweepShape& shape, Purpose purpose,
             std::initializer_list<const ArrayView*> operands)
    : launcher_(launcher),
      shape_(shape),
      layout_(operands),
      operands_(operands),
      lanes_(kMaxLanes) {
    for (const ArrayView* operand : operands) {
        if (operand->empty()) continue;
        lanes_ = std::min(lanes_, shape.vectorBytes / bytesOf(operand->type.depth));
    }
    pieceLength_ =
        int64_t{lanes_} * (purpose == Purpose::Map ? shape.vectorsInPiece : shape.vectorsInSearch);
    if (purpose == Purpose::Locate) pieceLength_ = 1;
    piecesInRun_ = divideUp(layout_.length, pieceLength_);
    pieces_ = piecesInRun_ * layout_.runs;

    // A GPU starts work-groups for free, and has more reads in flight with a piece for each item.
    const bool isUnlimited = purpose == Purpose::Map && shape.groupSize > 1;
    const int64_t most =
        isUnlimited ? kMaxGroups : shape.groupsOnUnit * launcher.device().computeUnits;
    piecesInGroup_ = roundUp(divideUp(pieces_, most), shape.groupSize);
}

Arguments Sweep::prepare(ProgramId program, const char* kernel, int64_t otherSteps) const {
    program.define("AXES", layout_.axes).define("GROUP_SIZE", shape_.groupSize);
    program.define("PIECE_LENGTH", pieceLength_).define("LANES", lanes_);
    program.define("ALIGNED", isAligned(otherSteps));
    Arguments arguments(launcher_.kernel(program, kernel, shape_.groupSize));
    addLayout(arguments);
    for (const ArrayView* operand : operands_) {
        arguments.add(static_cast<cl_mem>(operand->empty() ? nullptr : operand->buffer));
    }
    return arguments;
}

// A buffer starts at a multiple of the largest vector, unless it borrows host memory.
bool Sweep::isAligned(int64_t otherSteps) const {
    if (shape_.groupSize == 1) return false;  // a CPU gains nothing that repays a second program
    for (size_t i = 0; i < operands_.size(); ++i) {
        const ArrayView& operand = *operands_[i];
        if (operand.empty()) continue;
        int64_t bits = otherSteps | operand.offset | reinterpret_cast<intptr_t>(operand.host);
        for (int axis = 0; axis < layout_.axes; ++axis) bits |= layout_.steps[axis][i];
        if (bits % (lanes_ * bytesOf(operand.type.depth)) != 0) return false;
    }
    return true;
}

void Sweep::addLayout(Arguments& arguments) const {
    RunLayout::PerOperand offsets{};
    for (size_t i = 0; i < operands_.size(); ++i) {
        if (!operands_[i]->empty()) offsets[i] = operands_[i]->offset;
    }
    std::vector<int64_t> fields{layout_.length, piecesInRun_, pieces_, piecesInGroup_};
    const auto append = [&](const RunLayout::PerOperand& values) {
        fields.insert(fields.end(), values.begin(), values.end());
    };
    append(offsets);
    append(layout_.elementBytes);
    fields.insert(fields.end(), layout_.shape, layout_.shape + layout_.axes);
    std::for_each(layout_.steps, layout_.steps + layout_.axes, append);
    arguments.addBytes(fields.data(), fields.size() * sizeof(int64_t));
}

std::optional<Path> sweepOnDevice(
    const Context& context, std::initializer_list<const ArrayView*> views,
    const std::function<const char*(Launcher&, const SweepShape&)>& launch) {
    Launcher launcher(context, anyBorrowsHostMemory(views));
    if ((*views.begin())->type.depth == Depth::F64 && !launcher.device().hasDouble)
        return std::nullopt;
    return launcher.onBestClass([&](const DeviceClass& row) {
        return Path{"opencl", launch(launcher, row.sweep), row.name};
    });
}

void copyElements(Launcher& launcher, const SweepShape& shape, const ArrayView& from,
                  const ArrayView& to) {
    const Sweep sweep(launcher, shape, Sweep::Purpose::Map, {&from, &to});
    ProgramId program{kCopySource};
    program.define("Word", integerName(bytesOf(from.type.depth)));
    sweep.launch(sweep.prepare(program, "copyElements"));
}

void copyOnDevice(const Context& context, const ArrayView& from, const ArrayView& to) {
    const auto copy = [&](Launcher& launcher, const SweepShape& shape) {
        copyElements(launcher, shape, from, to);
        return "copy";
    };
    if (!sweepOnDevice(context, {&to, &from}, copy))
        throw Error(Error::Cause::OpenCl, "the device cannot run the kernel that copies an array");
}

ArrayView staged(Launcher& launcher, const SweepShape& shape, int slot, const ArrayView& input) {
    ArrayView copy = gaplessLike(input);
    copy.buffer = launcher.scratch(slot, copy.bytes()).buffer;
    copyElements(launcher, shape, input, copy);
    return copy;
}

ArrayView unaliased(Launcher& launcher, const SweepShape& shape, int slot, const ArrayView& input,
                    const ArrayView& output) {
    return isClobberedBy(input, output) ? staged(launcher, shape, slot, input) : input;
}

}  // namespace xcore_kernels::ocl
