#include "softmax/cpu/split.hpp"

#include <hwy/cache_control.h>

#include <algorithm>

#include "base/cache.hpp"
#include "base/runs.hpp"
#include "base/scratch.hpp"
#include "softmax/backends.hpp"
#include "softmax/cpu/work.hpp"

namespace xcore_kernels::softmax::cpu {
namespace {

// A max and a sum for each part of `count` slices, and after those for the whole slices. Each part
// also has two tables of `width`, which only the thread that takes the part touches.
template <class T>
class Measures {
public:
    Measures(int64_t parts, int64_t count, int64_t width)
        : parts_(parts),
          count_(count),
          shared_(roundUp(2 * (parts + 1) * count, kLine)),
          table_(roundUp(width, kLine)),
          memory_(Scratch::kPartials, (shared_ + 2 * parts * table_) * int64_t{sizeof(T)}) {}

    T* maxOf(int64_t part) const { return memory_.as<T>() + part * count_; }
    T* sumOf(int64_t part) const { return maxOf(parts_ + 1 + part); }
    T* max() const { return maxOf(parts_); }
    T* sum() const { return sumOf(parts_); }
    T* maxTable(int64_t part) const { return memory_.as<T>() + shared_ + 2 * part * table_; }
    T* sumTable(int64_t part) const { return maxTable(part) + table_; }

    // Leaves in each part's sum the factor that takes it into the frame of the whole.
    void merge(const Kernels<T>& kernels) const {
        // Other cores wrote these, and the merge would wait for them one at a time.
        for (int64_t at = 0; at < shared_; at += kLine) hwy::Prefetch(maxOf(0) + at);
        kernels.merge(parts_, count_, maxOf(0), sumOf(0), max(), sum());
    }

    // Fills the part's tables for the last pass. sum() holds the whole slices' coefficients.
    void distribute(int64_t part, int64_t width, Emission emission, bool isFolded) const {
        const T *toWhole = sumOf(part), *whole = sum();
        for (int64_t at = 0; at < width; at += count_) {
            T* const factors = sumTable(part) + at;
            if (emission != Emission::Scale) {
                std::copy_n(max(), count_, maxTable(part) + at);
                std::copy_n(whole, count_, factors);
                continue;
            }
            for (int64_t i = 0; i < count_; ++i)
                factors[i] = (isFolded ? factors[i] : 1) * toWhole[i] * whole[i];
        }
    }

private:
    static constexpr int64_t kLine = kCacheLineBytes / sizeof(T);

    int64_t parts_, count_, shared_, table_;
    Scratch memory_;
};

// Threads take neighbouring parts, and in each pass the same ones.
template <class Task>
void forEachPart(const Team* team, int64_t count, const Task& task) {
    const auto run = [&](Range block) {
        for (int64_t index = block.begin; index < block.end(); ++index) task(index);
    };
    team ? team->forEachBlock(count, 1, run) : run({0, count});
}

// The parts that a pass takes at a time. A folded one has several of the slices' rows side by side
// in each of its own, and the rows that fill no fold make one more part.
template <class T>
class Parts {
public:
    Parts(Split split, const Slices<T>& slices, int64_t lanes)
        : slices_(slices),
          folds_(split == Split::Folded ? lanes : 1),
          rows_(slices.length / folds_),
          spare_(slices.length % folds_),
          length_(lengthFor(split)),
          whole_(divideUp(rows_, length_)) {
        if (split == Split::Row) slices_.srcStep = slices_.dstStep = 1;
    }

    int64_t count() const { return whole_ + (spare_ > 0 ? 1 : 0); }
    int64_t width() const { return folds_ * slices_.count; }

    // Calls task(index, part). The spare rows are too few to count as a thread's share.
    template <class Task>
    void forEach(const Team* team, const Task& task) const {
        forEachPart(team, whole_, [&](int64_t index) {
            task(index, partOf(blockOf(rows_, length_, index), folds_));
            if (index + 1 == whole_ && spare_ > 0) task(whole_, partOf({rows_, 1}, spare_));
        });
    }

private:
    int64_t lengthFor(Split split) const {
        if (split == Split::Row) return tuning::kRowPart;
        // An even number suits more teams. Only folded columns all come in one call, so that
        // their number can count without the bits depending on the threads.
        int64_t parts = divideUp(rows_, tuning::kColumnPart);
        if (split == Split::Folded)
            parts = std::min(parts, divideUp(rows_ * width(), tuning::kMinFoldedPart));
        if (parts > 1 || (split == Split::Folded && rows_ * width() >= tuning::kMinPairedFolds))
            parts = roundUp(parts, 2);
        return roundUp(divideUp(rows_, parts), kBandRows);
    }

    Slices<T> partOf(Range rows, int64_t folds) const {
        const int64_t srcStep = slices_.srcStep * folds_, dstStep = slices_.dstStep * folds_;
        return {slices_.src + rows.begin * srcStep,
                slices_.dst ? slices_.dst + rows.begin * dstStep : nullptr,
                rows.size,
                slices_.count * folds,
                srcStep,
                dstStep};
    }

    Slices<T> slices_;
    int64_t folds_, rows_, spare_, length_, whole_;
};

template <class T>
Path sumAs(const Context& context, const ArrayView& src, Total& total) {
    const Kernels<T>& kernels = activeKernels<T>();
    ArrayView scalars = src;
    spreadChannels(scalars);
    const RunLayout layout{&scalars};
    const int64_t parts = divideUp(layout.elements(), tuning::kRowPart);
    const Measures<T> measures(parts, 1, 0);
    const Team team(context, workOf(kernels, layout.elements(), layout.runs));
    forEachPart(&team, parts, [&](int64_t part) {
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
    const bool isFolded = split == Split::Folded;
    const Parts<T> parts(split, slices, kernels.lanes);
    const Measures<T> measures(parts.count(), slices.count, parts.width());
    parts.forEach(team, [&](int64_t index, Slices<T> part) {
        if (!keepsExps) part.dst = nullptr;
        T *const max = measures.maxOf(index), *const sum = measures.sumOf(index);
        if (!isFolded) return passes.measure(part, max, sum);
        T *const foldMaxes = measures.maxTable(index), *const foldSums = measures.sumTable(index);
        passes.measure(part, foldMaxes, foldSums);
        kernels.merge(part.count / slices.count, slices.count, foldMaxes, foldSums, max, sum);
    });
    measures.merge(kernels);
    kernels.finish(function, slices.count, measures.max(), measures.sum());
    if (function == Function::LogSumExp) {
        std::copy_n(measures.sum(), slices.count, slices.dst);
        return;
    }

    const Emission emission = keepsExps                       ? Emission::Scale
                              : function == Function::Softmax ? Emission::Exp
                                                              : Emission::Shift;
    parts.forEach(team, [&](int64_t index, Slices<T> part) {
        if (keepsExps) {
            part.src = part.dst;
            part.srcStep = part.dstStep;
        }
        measures.distribute(index, part.count, emission, isFolded);
        passes.emit(emission, part, measures.maxTable(index), measures.sumTable(index));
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
