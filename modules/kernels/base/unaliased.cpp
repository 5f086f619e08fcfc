#include "base/unaliased.hpp"

#include <cstring>

#include "base/runs.hpp"

namespace xcore_kernels {

ArrayView gaplessLike(const ArrayView& model) {
    ArrayView view{model.type, model.dims, {}, {}};
    int64_t stride = model.type.bytes();
    for (int axis = model.dims - 1; axis >= 0; --axis) {
        view.shape[axis] = model.shape[axis];
        view.strides[axis] = stride;
        stride *= model.shape[axis];
    }
    return view;
}

void UnaliasedInput::makeCopy() {
    copy_ = gaplessLike(*view_);
    copy_.host = memory_.emplace(Scratch::kOverlap, copy_.bytes()).as<void>();
    const RunLayout layout{view_, &copy_};
    RunCursor<2> cursor(layout, 0);
    for (int64_t index = 0; index < layout.runs; ++index) {
        const auto run = cursor.take(layout.length);
        std::memcpy(run.starts[1], run.starts[0], run.length * layout.elementBytes[0]);
    }
    view_ = &copy_;
}

}  // namespace xcore_kernels
