// The host's side of pieces.cl and lanes.cl: one pass over arrays of one shape.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/runs.hpp"
#include "ocl/launcher.hpp"

namespace xcore_kernels::ocl {

// "uchar" for 8U. Booleans are bytes, and 16-bit floats are their bits.
const char* typeName(Depth depth);

// The signed integer of that size.
const char* integerName(int bytes);

class Sweep {
public:
    enum class Purpose {
        Map,     // any number of work-groups will do
        Reduce,  // few, since each leaves a result
        Locate   // a piece is one element, and the kernel shares them out itself
    };

    // A vector holds the same number of scalars of every operand.
    Sweep(Launcher& launcher, const SweepShape& shape, Purpose purpose,
          std::initializer_list<const ArrayView*> operands);

    int lanes() const { return lanes_; }
    int64_t pieces() const { return pieces_; }
    int64_t piecesInRun() const { return piecesInRun_; }
    int64_t groups() const { return divideUp(pieces_, piecesInGroup_); }

    // The kernel's arguments, filled as far as the Layout and each operand's buffer, which is null
    // for an empty one. `otherSteps` is the bitwise or of any more byte steps that the kernel
    // takes. Throws Unavailable.
    Arguments prepare(ProgramId program, const char* kernel, int64_t otherSteps = 0) const;

    void launch(const Arguments& arguments, int64_t layers = 1) const {
        launcher_.launch(arguments, groups(), layers);
    }

private:
    bool isAligned(int64_t otherSteps) const;
    void addLayout(Arguments& arguments) const;

    Launcher& launcher_;
    const SweepShape& shape_;
    RunLayout layout_;
    std::vector<const ArrayView*> operands_;
    int lanes_;
    int64_t pieceLength_, piecesInRun_, pieces_, piecesInGroup_;
};

// Calls `launch`, which returns its route, on the best class of the device that can serve. The
// first view's depth is the one that the kernels compute in.
std::optional<Path> sweepOnDevice(
    const Context& context, std::initializer_list<const ArrayView*> views,
    const std::function<const char*(Launcher&, const SweepShape&)>& launch);

// Between arrays of one type and shape that do not overlap.
void copyElements(Launcher& launcher, const SweepShape& shape, const ArrayView& from,
                  const ArrayView& to);

// The same as a call of its own. Throws Error if the device cannot do it.
void copyOnDevice(const Context& context, const ArrayView& from, const ArrayView& to);

// A gapless copy in that scratch slot.
ArrayView staged(Launcher& launcher, const SweepShape& shape, int slot, const ArrayView& input);

// The input itself, or if writing the output could change it, a copy in that scratch slot.
ArrayView unaliased(Launcher& launcher, const SweepShape& shape, int slot, const ArrayView& input,
                    const ArrayView& output);

}  // namespace xcore_kernels::ocl
