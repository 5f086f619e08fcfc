// Keeps an input from being overwritten before it is read.
#pragma once

#include <optional>

#include "base/array_view.hpp"
#include "base/scratch.hpp"

namespace xcore_kernels {

// For operations that read each element before they write the same element of the output, and so
// can work exactly in place.
inline bool isClobberedBy(const ArrayView& input, const ArrayView& output) {
    return !input.empty() && mayOverlap(input, output) && !haveSameElements(input, output);
}

// A view of the same type and shape with no gaps, and no memory yet.
ArrayView gaplessLike(const ArrayView& model);

// The input itself, or if writing the output could change it, a copy in host memory.
class UnaliasedInput {
public:
    UnaliasedInput(const ArrayView& input, const ArrayView& output) : view_(&input) {
        if (isClobberedBy(input, output)) makeCopy();
    }

    const ArrayView& view() const { return *view_; }

private:
    void makeCopy();

    const ArrayView* view_;
    ArrayView copy_;
    std::optional<Scratch> memory_;
};

}  // namespace xcore_kernels
