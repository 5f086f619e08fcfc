#include "softmax/cpu/split.hpp"

#include <algorithm>

#include "base/runs.hpp"
#include "base/scratch.hpp"
#include "softmax/backends.hpp"
#include "softmax/cpu/work.hpp"

namespace xcore_kernels::softmax::cpu {
namespace {

// A max and a sum for each part of `count` slices, and after those for the whole slices.
template <class T>
class Measures {
public:
    Measures(int64_t parts, int64_t count)
        : parts_(parts),
          count_(count),
          memory_(Scratch::kPartials, 2 * (parts + 1) * count * int64_t{sizeof(T)}) {}

    T* maxOf(int64_t part) const { return memory_.as<T>() + part * count_; }
    T* sumOf(int64_t part) const { return maxOf(parts_ + 1 + part); }
    T* max() const { return maxOf(parts_); }
    T* sum() const { return sumOf(parts_); }

    void merge(const Kernels<T>& kernels) const {
        kernels.merge(parts_, count_, maxOf(0), sumOf(0), max(), sum());
    }

    // Gives each part the whole slices' max and coefficient; with `inOwnFrame`, a coefficient for
    // the exponentials that it has kept.
    void distribute(bool inOwnFrame) const {
        const T *wholeMax = max(), *coefficient = sum();
        for (int64_t part = 0; part < parts_; ++part) {
            T *maxes = maxOf(part), *factors = sumOf(part);
            for (int64_t i = 0; i < count_; ++i) {
                maxes[i] = wholeMax[i];
                factors[i] = inOwnFrame ? factors[i] * coefficient[i] : coefficient[i];
            }
        }
    }

private:
    int64_t parts_, count_;
    Scratch memory_;
};

// The stretches that a pass takes at a time. A folded one holds `folds` parts of each slice, and
// the rows that fill no fold make one more stretch.
template <class T>
class Stretches {
public:
    Stretches(Split split, const Slices<T>& slices, int64_t lanes)
        : slices_(slices),
          folds_(split == Split::Folded ? lanes : 1),
          rows_(slices.length / folds_),
          spare_(slices.length % folds_),
          length_(lengthFor(split, folds_ * slices.count)),
          whole_(divideUp(rows_, length_)) {
        if (split == Split::Row) slices_.srcStep = slices_.dstStep = 1;
    }

    int64_t count() const { return whole_ + (spare_ > 0 ? 1 : 0); }
    int64_t parts() const { return whole_ * folds_ + spare_; }
    int64_t firstPart(int64_t index) const { return index * folds_; }

    Slices<T> operator[](int64_t index) const {
        const Range rows = index < whole_ ? blockOf(rows_, length_, index) : Range{rows_, 1};
        const int64_t srcStep = slices_.srcStep * folds_, dstStep = slices_.dstStep * folds_;
        return {slices_.src + rows.begin * srcStep,
                slices_.dst ? slices_.dst + rows.begin * dstStep : nullptr,
                rows.size,
                slices_.count * (index < whole_ ? folds_ : spare_),
                srcStep,
                dstStep};
    }

private:
    static int64_t lengthFor(Split split, int64_t width) {
        if (split == Split::Folded) return divideUp(tuning::kFoldedPart, width);
        return split == Split::Row ? tuning::kRowPart : tuning::kColumnPart;
    }

    Slices<T> slices_;
    int64_t folds_, rows_, spare_, length_, whole_;
};

// Threads take neighbouring stretches, and in each pass the same ones.
template <class Task>
void forEachStretch(const Team* team, int64_t count, const Task& task) {
    const auto run = [&](Range block) {
        for (int64_t index = block.begin; index < block.end(); ++index) task(index);
    };
    team ? team->forEachBlock(count, 1, run) : run({0, count});
}

template <class T>
Path sumAs(const Context& context, const ArrayView& src, Total& total) {
    const Kernels<T>& kernels = activeKernels<T>();
    ArrayView scalars = src;
    spreadChannels(scalars);
    const RunLayout layout{&scalars};
    const int64_t parts = divideUp(layout.elements(), tuning::kRowPart);
    const Measures<T> measures(parts, 1);
    const Team team(context, workOf(kernels, layout.elements(), layout.runs));
    forEachStretch(&team, parts, [&](int64_t part) {
        // The parts are the same wherever the gaps are, and so are the bits.
        const Range elements = blockOf(layout.elements(), tuning::kRowPart, part);
        T gathered[tuning::kRowPart];
        const T* data = gathered;
        int64_t filled = 0;
        forEachRun<1>(layout, elements, [&](const auto& run) {
            if (run.length == elements.size) {
                data = run.template as<T>(0);
            } else {
                std::copy_n(run.template as<T>(0), run.length, gathered + filled);
            }
            filled += run.length;
        });
        kernels.rows.measure({data, nullptr, elements.size, 1, 0, 0}, measures.maxOf(part),
                             measures.sumOf(part));
    });
    measures.merge(kernels);
    total = {*measures.max(), kernels.multipleOf(*measures.max(), *measures.sum())};
    return {"cpu", "sum", kernels.target};
}

}  // namespace

template <class T>
void normalizeInParts(const Kernels<T>& kernels, const Team* team, Function function, Split split,
                      const Slices<T>& slices) {
    const Passes<T>& passes = split == Split::Row ? kernels.rows : kernels.columns;
    // Reading the exponentials back is faster than computing them again, unless it is from memory.
    const bool keepsExps =
        function == Function::Softmax &&
        slices.length * int64_t{sizeof(T)} * (split == Split::Folded ? slices.count : 1) <=
            tuning::kMaxKeptBytes;
    const Stretches<T> stretches(split, slices, kernels.lanes);
    const Measures<T> measures(stretches.parts(), slices.count);
    forEachStretch(team, stretches.count(), [&](int64_t index) {
        Slices<T> stretch = stretches[index];
        if (!keepsExps) stretch.dst = nullptr;
        const int64_t part = stretches.firstPart(index);
        passes.measure(stretch, measures.maxOf(part), measures.sumOf(part));
    });
    measures.merge(kernels);
    kernels.finish(function, slices.count, measures.max(), measures.sum());
    if (function == Function::LogSumExp) {
        std::copy_n(measures.sum(), slices.count, slices.dst);
        return;
    }

    measures.distribute(keepsExps);
    const Emission emission = keepsExps                       ? Emission::Scale
                              : function == Function::Softmax ? Emission::Exp
                                                              : Emission::Shift;
    forEachStretch(team, stretches.count(), [&](int64_t index) {
        Slices<T> stretch = stretches[index];
        if (keepsExps) {
            stretch.src = stretch.dst;
            stretch.srcStep = stretch.dstStep;
        }
        const int64_t part = stretches.firstPart(index);
        passes.emit(emission, stretch, measures.maxOf(part), measures.sumOf(part));
    });
}

template void normalizeInParts(const Kernels<float>&, const Team*, Function, Split,
                               const Slices<float>&);
template void normalizeInParts(const Kernels<double>&, const Team*, Function, Split,
                               const Slices<double>&);

std::optional<Path> sum(const Context& context, const ArrayView& src, Total& total) {
    return src.type.depth == Depth::F32 ? sumAs<float>(context, src, total)
                                        : sumAs<double>(context, src, total);
}

}  // namespace xcore_kernels::softmax::cpu
