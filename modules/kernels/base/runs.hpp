// Walks arrays of one shape in row-major order, by runs of elements that have no gap in any.
#pragma once

#include <hwy/base.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "base/arithmetic.hpp"
#include "base/array_view.hpp"

namespace xcore_kernels {

// Axes that continue each other in every operand are merged.
struct RunLayout {
    static constexpr int kMaxOperands = 4;
    using PerOperand = std::array<int64_t, kMaxOperands>;

    // The first operand gives the shape, and is not empty. An empty one stays at a null address.
    RunLayout(std::initializer_list<const ArrayView*> operands) {
        // The usual case is settled inline, since the general one takes as long as a small call.
        const ArrayView& first = **operands.begin();
        bool areGaplessMatrices = first.dims == 2;
        int slot = 0;
        for (const ArrayView* operand : operands) {
            if (!operand->empty()) {
                const int64_t bytes = elementBytes[slot] = operand->type.bytes();
                hosts[slot] = static_cast<std::byte*>(operand->host);
                areGaplessMatrices =
                    areGaplessMatrices && operand->strides[1] == bytes &&
                    (operand->strides[0] == first.shape[1] * bytes || first.shape[0] == 1);
            }
            ++slot;
        }
        shape[0] = 1;
        steps[0] = {};
        if (areGaplessMatrices) {
            length = first.shape[0] * first.shape[1];
        } else {
            mergeAxes(operands);
        }
    }

    int64_t elements() const { return length * runs; }

    // In bytes, from each operand's first element.
    PerOperand offsetsOf(int64_t element) const;

    int64_t length = 1, runs = 1;
    PerOperand elementBytes{};
    std::array<std::byte*, kMaxOperands> hosts{};

    // The axes outside a run, innermost first. There is at least one.
    int axes = 1;
    int64_t shape[ArrayView::kMaxDims];
    PerOperand steps[ArrayView::kMaxDims];

private:
    void mergeAxes(std::initializer_list<const ArrayView*> operands);
};

// Hands out the elements of the first `Operands` operands, in host memory. It is all inlined, so
// that its state stays in registers.
template <int Operands>
class RunCursor {
public:
    // `rows` stretches of `length` elements, which nextRow() steps through.
    struct Block {
        std::array<std::byte*, Operands> starts;
        std::array<int64_t, Operands> steps;
        int64_t length, rows;

        HWY_INLINE int64_t elements() const { return length * rows; }

        HWY_INLINE void nextRow() {
            for (int i = 0; i < Operands; ++i) starts[i] += steps[i];
        }

        template <class T>
        T* as(int operand) const {
            return reinterpret_cast<T*>(starts[operand]);
        }
    };

    HWY_INLINE RunCursor(const RunLayout& layout, int64_t element)
        : layout_(layout), column_(element) {
        if (element >= layout.length) {
            run_ = element / layout.length;
            column_ = element % layout.length;
        }
        findRun();
    }

    // The next elements, up to `most`: a part of one run, or whole runs that are evenly spaced.
    HWY_INLINE Block take(int64_t most) {
        if (column_ == layout_.length) skipRuns(1);
        Block block{starts_, {}, std::min(most, layout_.length - column_), 1};
        for (int i = 0; i < Operands; ++i) {
            block.starts[i] += column_ * layout_.elementBytes[i];
            block.steps[i] = layout_.steps[0][i];
        }
        if (column_ == 0 && most >= 2 * layout_.length) {
            block.rows = std::min(most / layout_.length, planeEnd_ - run_);
            skipRuns(block.rows - 1);
        }
        column_ += block.length;
        return block;
    }

private:
    HWY_INLINE void skipRuns(int64_t count) {
        column_ = 0;
        run_ += count;
        if (run_ == planeEnd_) return findRun();
        for (int i = 0; i < Operands; ++i) starts_[i] += count * layout_.steps[0][i];
    }

    HWY_INLINE void findRun() {
        std::copy_n(layout_.hosts.begin(), Operands, starts_.begin());
        planeEnd_ = layout_.shape[0];
        for (int64_t axis = 0, rest = run_; rest > 0; rest /= layout_.shape[axis++]) {
            const int64_t index = rest % layout_.shape[axis];
            if (axis == 0) planeEnd_ += run_ - index;
            for (int i = 0; i < Operands; ++i) starts_[i] += index * layout_.steps[axis][i];
        }
    }

    const RunLayout& layout_;
    std::array<std::byte*, Operands> starts_;
    int64_t column_, run_ = 0;
    int64_t planeEnd_;  // the run at which the innermost axis wraps
};

// Calls visit(block) for each run, or part of one, that holds those elements.
template <int Operands, class Visit>
void forEachRun(const RunLayout& layout, Range elements, const Visit& visit) {
    RunCursor<Operands> cursor(layout, elements.begin);
    for (int64_t left = elements.size; left > 0;) {
        auto block = cursor.take(left);
        left -= block.elements();
        for (int64_t row = 0; row < block.rows; ++row, block.nextRow()) visit(block);
    }
}

}  // namespace xcore_kernels
