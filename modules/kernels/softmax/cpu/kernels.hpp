// The SIMD kernels of the exp functions.
//
// A slice's `sum` is that of its exponentials in the frame of its `max`: each times a factor that
// depends only on that max, and that brings the largest near 2.
#pragma once

#include <cstdint>

#include "softmax/extended.hpp"
#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax::cpu {

// As rows, the slices are gapless and the steps lead from one to the next. As columns, they lie
// side by side and the steps lead along them. Steps count scalars.
template <class T>
struct Slices {
    const T* src;
    T* dst;
    int64_t length, count;
    int64_t srcStep, dstStep;
};

constexpr int64_t kBandRows = 4;  // long columns are crossed this many rows at a time

// The last pass, with two numbers for each slice.
enum class Emission {
    Scale,  // x * coefficient
    Shift,  // x - max - coefficient
    Exp     // exp(x) in the frame of max, times the coefficient
};

template <class T>
struct Passes {
    // All three passes. Scratch holds tuning::kScratchBytes.
    void (*normalize)(Function function, const Slices<T>& slices, T* scratch);

    // With a dst, it leaves the exponentials there.
    void (*measure)(const Slices<T>& slices, T* max, T* sum);
    void (*emit)(Emission emission, const Slices<T>& slices, const T* max, const T* coefficient);
};

template <class T>
struct Kernels {
    Passes<T> rows, columns;
    void (*normalizeShortRows)(Function function, const Slices<T>& slices, T* scratch);

    // From `parts` rows of `count` measures to one. Each of partSums becomes the factor that takes
    // its part into the common frame.
    void (*merge)(int64_t parts, int64_t count, const T* partMaxes, T* partSums, T* max, T* sum);

    // Turns each sum into the function's coefficient, or for LogSumExp its result.
    void (*finish)(Function function, int64_t count, const T* max, T* sum);
    // The sum of exp(x - max).
    T (*multipleOf)(T max, T sum);

    void (*sigmoid)(const T* src, T* dst, int64_t count);
    void (*scaleExp)(const T* src, T* dst, int64_t count, const Scaling& scaling);

    int64_t lanes;
    const char* target;
};

template <class T>
const Kernels<T>& activeKernels();

}  // namespace xcore_kernels::softmax::cpu
