#include "base/copy.hpp"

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

void copyElements(const ArrayView& from, const ArrayView& to) {
    const RunLayout layout{&from, &to};
    forEachRun<2>(layout, {0, layout.elements()}, [&](const auto& run) {
        std::memcpy(run.starts[1], run.starts[0], run.length * layout.elementBytes[0]);
    });
}

void StagedInput::makeCopy() {
    copy_ = gaplessLike(*view_);
    copy_.host = memory_.emplace(Scratch::kOverlap, copy_.bytes()).as<void>();
    copyElements(*view_, copy_);
    view_ = &copy_;
}

}  // namespace xcore_kernels
