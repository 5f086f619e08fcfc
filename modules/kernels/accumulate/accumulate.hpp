// Adds images, their products or a share of them to an accumulator. The contract is in
// doc/accumulate.md.
#pragma once

#include <optional>

#include "base/array_view.hpp"
#include "base/context.hpp"

namespace xcore_kernels::accumulate {

enum class Operation { Add, Square, Product, Weighted };

// `factor` is a product's second source. It and the mask may be empty.
struct Inputs {
    ArrayView src, factor, mask;
};

struct Request {
    Operation operation;
    double alpha = 1;
    int shift = 0;
    bool dstTypeIsFixed = false;  // so that it holds even while dst is empty
};

// Every operation is dst = keep * dst + src * (the second factor, or else weight).
struct Plan {
    Operation operation;
    ElementType dstType;
    bool createsDst;      // the adapter allocates it with src's shape and no gaps, and run fills it
    double keep, weight;  // into 8U, weight is in units of 2^-15, and keep is implied
    int shift;

    bool multipliesArrays() const {
        return operation == Operation::Square || operation == Operation::Product;
    }
};

// Throws Error unless the arguments make an accumulation.
Plan plan(const Inputs& inputs, const ArrayView& dst, const Request& request);

// Computes where `dst` lives, which is where the inputs must live too. Returns nothing, with `dst`
// unwritten, if a device cannot do it; the host always can.
std::optional<Path> run(const Context& context, const Plan& plan, const Inputs& inputs,
                        const ArrayView& dst);

}  // namespace xcore_kernels::accumulate
