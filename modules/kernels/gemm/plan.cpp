// Every rule on gemm's arguments.
#include <cmath>
#include <limits>
#include <string>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "gemm/gemm.hpp"

namespace xcore_kernels::gemm {
namespace {

struct Operand {
    const char* name;
    const ArrayView& view;
    bool transposed;

    int64_t rows() const { return view.shape[transposed ? 1 : 0]; }
    int64_t cols() const { return view.shape[transposed ? 0 : 1]; }
    std::string description() const {
        return std::string(name) + " is " + shapeText(view) +
               (transposed ? " before it is transposed" : "");
    }
};

// The messages are built out of line, to keep the checks cheap for the smallest products.
[[noreturn]] void failOnFlags(int flags) {
    throw Error(Error::Cause::Value, "flags is " + std::to_string(flags) +
                                         "; it must combine only GEMM_1_T, GEMM_2_T and GEMM_3_T");
}

[[noreturn]] void failOnDims(const Operand& operand) {
    throw Error(Error::Cause::Size, std::string(operand.name) + " is " + shapeText(operand.view) +
                                        "; it must be a matrix, with two dimensions");
}

[[noreturn]] void failOnType(const Operand& a) {
    throw Error(Error::Cause::Type, std::string(a.name) + " is " + nameOf(a.view.type) +
                                        "; it must be 32FC1, 64FC1, 32FC2 or 64FC2");
}

[[noreturn]] void failOnFactors(const Operand& a, const Operand& b) {
    throw Error(Error::Cause::Size,
                a.description() + " and " + b.description() +
                    " (rows x columns); the first factor's " + std::to_string(a.cols()) +
                    " columns must match the second's " + std::to_string(b.rows()) + " rows");
}

[[noreturn]] void failOnAddend(const Operand& c, int64_t m, int64_t n) {
    throw Error(Error::Cause::Size, c.description() + " (rows x columns); it must match the " +
                                        std::to_string(m) + " x " + std::to_string(n) +
                                        " product or one of its rows or columns, or be empty");
}

inline void checkMatrix(const Operand& operand, const Operand& first) {
    if (operand.view.dims != 2) failOnDims(operand);
    checkSameType({operand.name, operand.view}, {first.name, first.view});
}

double narrowed(double value, Depth depth) {
    static_assert(std::numeric_limits<float>::is_iec559, "overflow must give infinity");
    return depth == Depth::F32 ? static_cast<float>(value) : value;
}

}  // namespace

Plan plan(const Inputs& inputs, double alpha, double beta, int flags) {
    if ((flags & ~(kTransposeA | kTransposeB | kTransposeC)) != 0) failOnFlags(flags);
    const Operand a{inputs.aName, inputs.a, (flags & kTransposeA) != 0};
    const Operand b{inputs.bName, inputs.b, (flags & kTransposeB) != 0};
    const Operand c{"src3", inputs.c, (flags & kTransposeC) != 0};

    const ElementType type = a.view.type;
    checkMatrix(a, a);
    if ((type.depth != Depth::F32 && type.depth != Depth::F64) || type.channels > 2) {
        failOnType(a);
    }
    checkMatrix(b, a);
    if (a.cols() != b.rows()) failOnFactors(a, b);

    const Plan result{type,
                      a.rows(),
                      b.cols(),
                      a.cols(),
                      a.cols() == 0 ? 0 : narrowed(alpha, type.depth),
                      c.view.empty() ? 0 : narrowed(beta, type.depth),
                      flags};
    if (result.readsC()) {
        checkMatrix(c, a);
        if ((c.rows() != result.m && c.rows() != 1) || (c.cols() != result.n && c.cols() != 1))
            failOnAddend(c, result.m, result.n);
    }
    return result;
}

}  // namespace xcore_kernels::gemm
