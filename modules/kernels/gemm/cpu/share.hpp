// Shares a product among threads, in rectangles of the output and slices of k.
#pragma once

#include <numeric>

#include "base/parallel.hpp"
#include "base/scratch.hpp"
#include "gemm/cpu/grid.hpp"
#include "gemm/cpu/kernels.hpp"
#include "gemm/cpu/stage.hpp"

namespace xcore_kernels::gemm::cpu {

template <class T>
Team::Work workOf(const Product<T*>& product, double cycles) {
    const int64_t outputs = product.m * product.n * (product.readsC() ? 2 : 1);
    const int64_t elements = (product.m + product.n) * product.k + outputs;
    return {cycles, static_cast<double>(elements * product.parts) * sizeof(T)};
}

// Calls run(part) on rectangles that together make the product.
template <class T, class Run>
void shareOut(const Team& team, const Product<T*>& product, const Grid::Preference& preference,
              const Run& run) {
    if (team.size() == 1) return run(product);
    const Grid grid(product.output(), team.taskCount(), preference);
    team.forEach(grid.size(),
                 [&](int64_t task) { run(product.block(grid.rows(task), grid.cols(task))); });
}

// As shareOut, with each slice of k summed apart. The slices are then added in index order.
template <class T, class Run>
void shareOutSlices(const Team& team, const Product<T*>& product, int wantedSlices,
                    const Grid::Preference& preference, const Run& run) {
    constexpr int64_t kBytes = sizeof(T);
    const Slices cut = Slices::of(product.k, wantedSlices);
    const int64_t slices = cut.count;
    const int64_t scalars = product.m * product.n * product.parts;
    const int64_t stride = roundUp(scalars, 16);
    const Scratch partials(Scratch::kPartials, slices * stride * kBytes);
    T* const sums = partials.as<T>();

    // With too few slices to share evenly, each is cut into rectangles as well.
    const bool sharesEvenly = slices % team.size() == 0 || slices >= 4 * team.size();
    const Grid grid(product.output(),
                    sharesEvenly ? 1 : team.size() / std::gcd<int64_t>(slices, team.size()),
                    preference);
    team.forEach(slices * grid.size(), [&](int64_t task) {
        const int64_t index = task / grid.size();
        const int64_t cell = task % grid.size();
        const Product<T*> slice = product.slice(blockOf(product.k, cut.depth, index),
                                                product.outputAt(sums + index * stride));
        run(slice.block(grid.rows(cell), grid.cols(cell)));
    });

    const Kernels<T>& kernels = activeKernels<T>();
    for (int64_t index = 1; index < slices; ++index) {
        kernels.add(sums + index * stride, sums, scalars);
    }
    const Scratch staging(Scratch::kTask, tuning::kMaxStagedScalars * kBytes);
    finishSums(kernels, product, product.outputAt(sums), staging.as<T>());
}

}  // namespace xcore_kernels::gemm::cpu
