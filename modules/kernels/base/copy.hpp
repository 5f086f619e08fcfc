// Copies that stand in for an array which overlaps another, or whose gaps do not suit a kernel.
#pragma once

#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"
#include "base/scratch.hpp"

namespace xcore_kernels {

// For operations that read each element before they write the same element of the output, and so
// can work exactly in place.
HWY_INLINE bool isClobberedBy(const ArrayView& input, const ArrayView& output) {
    return !input.empty() && mayOverlap(input, output) && !haveSameElements(input, output);
}

// A view of the same type and shape with no gaps, and no memory yet.
ArrayView gaplessLike(const ArrayView& model);

// Between host arrays of one type and shape that do not overlap. The second may use threads.
void copyElements(const ArrayView& from, const ArrayView& to);
void copyElements(const Context& context, const ArrayView& from, const ArrayView& to);

// The input itself, or if that is asked for, a gapless copy in host memory.
class StagedInput {
public:
    StagedInput(const ArrayView& input, bool copies) : view_(&input) {
        if (copies) makeCopy();
    }

    const ArrayView& view() const { return *view_; }

private:
    void makeCopy();

    const ArrayView* view_;
    ArrayView copy_;
    std::optional<Scratch> memory_;
};

// A copy only if writing the output could change the input.
inline StagedInput unaliased(const ArrayView& input, const ArrayView& output) {
    return {input, isClobberedBy(input, output)};
}

}  // namespace xcore_kernels
