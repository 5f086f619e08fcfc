#include "base/copy.hpp"

#include <cstdlib>
#include <cstring>

#include "base/parallel.hpp"
#include "base/runs.hpp"

namespace xcore_kernels {
namespace {

// Evenly spaced runs, in the source and in the target.
struct Line {
    int64_t count, fromStep, toStep;
};

// A size of 0 stands for `bytes`. With the others, each run is a move or two.
template <int Bytes>
void copyRuns(const std::byte* from, std::byte* to, Line outer, Line inner, int64_t bytes) {
    for (int64_t i = 0; i < outer.count; ++i) {
        const std::byte* const source = from + i * outer.fromStep;
        std::byte* const target = to + i * outer.toStep;
        HWY_UNROLL(4)
        for (int64_t j = 0; j < inner.count; ++j)
            std::memcpy(target + j * inner.toStep, source + j * inner.fromStep,
                        Bytes > 0 ? Bytes : bytes);
    }
}

auto copierFor(int64_t bytes) {
    switch (bytes) {
        case 1:
            return copyRuns<1>;
        case 2:
            return copyRuns<2>;
        case 3:
            return copyRuns<3>;
        case 4:
            return copyRuns<4>;
        case 8:
            return copyRuns<8>;
        case 12:
            return copyRuns<12>;
        default:
            return copyRuns<0>;
    }
}

// Cuts the two innermost axes of runs into tiles that stay in the cache, however either array is
// turned.
class TiledCopy {
public:
    TiledCopy(const ArrayView& from, const ArrayView& to) : layout_{&from, &to} {
        if (layout_.axes == 1) layout_.steps[1] = {};
        // Any order will do, and a tile of a few runs costs more to find than to copy.
        for (int axis = 2; axis < layout_.axes && layout_.shape[0] * layout_.shape[1] < kShortLine;
             ++axis) {
            if (layout_.shape[axis] <= layout_.shape[1]) continue;
            std::swap(layout_.shape[1], layout_.shape[axis]);
            std::swap(layout_.steps[1], layout_.steps[axis]);
        }
        height_ = layout_.axes > 1 ? layout_.shape[1] : 1;
        const bool turns =
            height_ > 1 && (std::abs(layout_.steps[1][0]) < std::abs(layout_.steps[0][0]) ||
                            std::abs(layout_.steps[1][1]) < std::abs(layout_.steps[0][1]));
        cols_ = std::min(layout_.shape[0],
                         turns ? std::max(kTurnedSide, kTileRuns / height_) : kTileRuns);
        rows_ = std::min(height_, kTileRuns / cols_);
    }

    int64_t tiles() const {
        return layout_.runs / (layout_.shape[0] * height_) * across() * down();
    }

    Team::Work work() const {
        const int64_t bytes = 2 * layout_.runs * runBytes();
        Team::Work total = Team::sweeping(bytes, 0);
        total.cycles += static_cast<double>(layout_.runs);
        return total;
    }

    void copy(Range tiles) const {
        const auto copier = copierFor(runBytes());
        for (int64_t tile = tiles.begin; tile < tiles.begin + tiles.size; ++tile) {
            const Range cols = blockOf(layout_.shape[0], cols_, tile % across());
            const Range rows = blockOf(height_, rows_, tile / across() % down());
            const int64_t run =
                (tile / across() / down() * height_ + rows.begin) * layout_.shape[0] + cols.begin;
            const auto corner = RunCursor<2>(layout_, run * layout_.length).take(1).starts;
            Line outer{rows.size, layout_.steps[1][0], layout_.steps[1][1]};
            Line inner{cols.size, layout_.steps[0][0], layout_.steps[0][1]};
            if (inner.count < kShortLine && inner.count < outer.count) std::swap(outer, inner);
            copier(corner[0], corner[1], outer, inner, runBytes());
        }
    }

private:
    static constexpr int64_t kTileRuns = 2048, kTurnedSide = 32, kShortLine = 16;

    int64_t runBytes() const { return layout_.length * layout_.elementBytes[0]; }
    int64_t across() const { return divideUp(layout_.shape[0], cols_); }
    int64_t down() const { return divideUp(height_, rows_); }

    RunLayout layout_;
    int64_t height_, rows_, cols_;
};

}  // namespace

ArrayView gaplessLike(const ArrayView& model) {
    ArrayView view;
    view.type = model.type;
    view.dims = model.dims;
    int64_t stride = model.type.bytes();
    for (int axis = model.dims - 1; axis >= 0; --axis) {
        view.shape[axis] = model.shape[axis];
        view.strides[axis] = stride;
        stride *= model.shape[axis];
    }
    return view;
}

void copyElements(const ArrayView& from, const ArrayView& to) {
    if (from.empty()) return;
    const TiledCopy copy(from, to);
    copy.copy({0, copy.tiles()});
}

void copyElements(const Context& context, const ArrayView& from, const ArrayView& to) {
    if (from.empty()) return;
    const TiledCopy copy(from, to);
    Team(context, copy.work()).forEachBlock(copy.tiles(), 1, [&](Range tiles) {
        copy.copy(tiles);
    });
}

void StagedInput::makeCopy() {
    copy_ = gaplessLike(*view_);
    copy_.host = memory_.emplace(Scratch::kOverlap, copy_.bytes()).as<void>();
    copyElements(*view_, copy_);
    view_ = &copy_;
}

}  // namespace xcore_kernels
