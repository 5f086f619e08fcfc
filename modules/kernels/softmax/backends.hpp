// The places where the exp functions can run. No output is empty, nor the source of a sum.
#pragma once

#include <optional>

#include "softmax/softmax.hpp"

namespace xcore_kernels::softmax {

// The sum of exp is exp(max) * multiple.
struct Total {
    double max, multiple;
};

namespace cpu {
std::optional<Path> mapElements(const Context& context, const Plan& plan, const ArrayView& src,
                                const ArrayView& dst);
std::optional<Path> normalize(const Context& context, const Plan& plan, const ArrayView& src,
                              const ArrayView& dst);
std::optional<Path> sum(const Context& context, const ArrayView& src, Total& total);
}  // namespace cpu

namespace opencl {
std::optional<Path> mapElements(const Context& context, const Plan& plan, const ArrayView& src,
                                const ArrayView& dst);
std::optional<Path> normalize(const Context& context, const Plan& plan, const ArrayView& src,
                              const ArrayView& dst);
std::optional<Path> sum(const Context& context, const ArrayView& src, Total& total);
}  // namespace opencl

}  // namespace xcore_kernels::softmax
