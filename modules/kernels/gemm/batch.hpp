// A checked batch of products, as both back ends see it.
#pragma once

#include "base/runs.hpp"
#include "gemm/operands.hpp"

namespace xcore_kernels::gemm {

// The first one. An array of fewer axes stays as it is, for the checks to refuse.
void takeMatrix(const ArrayView& view, ArrayView& matrix);

// Along an axis of the output, which has `dims`.
int64_t sizeAlong(const ArrayView& view, int axis, int dims);

int64_t matricesIn(const ArrayView& view);

// It may stand on copies of A and of the output, for which a back end lends the memory.
class Batch {
public:
    Batch(const Plan& plan, const ArrayView& a, const ArrayView& b, const ArrayView& dst);

    int64_t scratchBytes() const { return aBytes_ + dBytes_; }

    // Returns multiply(), with copy(from, to) before and after it as needed. Those copies are in
    // `host` or in `buffer`.
    template <class Copy, class Multiply>
    Path run(void* host, void* buffer, const Copy& copy, const Multiply& multiply) {
        if (scratchBytes() == 0) {
            describe(a_, dst_);
            return multiply();
        }
        const ArrayView a = aBytes_ > 0 ? placed(a_, host, buffer, 0) : a_;
        const ArrayView d = dBytes_ > 0 ? placed(dst_, host, buffer, aBytes_) : dst_;
        if (aBytes_ > 0) copy(a_, a);
        describe(a, d);
        const Path path = multiply();
        if (dBytes_ > 0) copy(d, dst_);
        return path;
    }

    // The rest is for `multiply`.

    template <class T, class Pointer>
    Product<Pointer> first() const {
        return productOf<T, Pointer>(plan_, matrices_, output_);
    }

    // The first element of each matrix of D, A and B.
    const ArrayView& starts(int operand) const { return starts_[operand]; }
    int64_t count() const { return starts_[0].elements(); }

    // Calls visit(product, repeats) for evenly spaced runs of those products.
    template <class T, class Pointer, class Visit>
    void forEachRun(Range products, const Visit& visit) const {
        constexpr auto kBytes = static_cast<int64_t>(sizeof(T));
        if (starts_[0].dims == 1 && plan_.k > 0) {
            // Setting up a layout would take longer than a few small products.
            const Repeats repeats{products.size, starts_[1].strides[0] / kBytes,
                                  starts_[2].strides[0] / kBytes, starts_[0].strides[0] / kBytes};
            return visit(repeats.at(first<T, Pointer>(), products.begin), repeats);
        }
        const RunLayout layout{&starts_[0], &starts_[1], &starts_[2]};
        const bool hasRuns = layout.length > 1;
        const int64_t length = hasRuns ? layout.length : layout.shape[0];
        const RunLayout::PerOperand& steps = hasRuns ? layout.elementBytes : layout.steps[0];
        for (int64_t index = products.begin; index < products.end();) {
            const RunLayout::PerOperand offsets = layout.offsetsOf(index);
            const int64_t count = std::min(products.end() - index, length - index % length);
            visit(first<T, Pointer>().moved(offsets[1] / kBytes, offsets[2] / kBytes,
                                            offsets[0] / kBytes),
                  Repeats{count, steps[1] / kBytes, steps[2] / kBytes, steps[0] / kBytes});
            index += count;
        }
    }

private:
    static ArrayView placed(const ArrayView& model, void* host, void* buffer, int64_t offset);
    void describe(const ArrayView& a, const ArrayView& d);

    Plan plan_;
    const ArrayView &a_, &b_, &dst_;
    bool stacks_;  // A's matrices make one tall one, as all meet the same B
    int64_t aBytes_, dBytes_;
    Inputs matrices_;
    ArrayView output_, starts_[3];
};

}  // namespace xcore_kernels::gemm
