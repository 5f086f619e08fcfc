#include "gemm/matmul.hpp"

#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

using kernels::gemm::kTransposeA;
using kernels::gemm::kTransposeB;

// As in numpy, a vector lies along k, and the result has no axis for it.
bool readFactor(Call& call, const char* name, nb::handle object, bool isRow, ArrayView& view) {
    if (call.read(name, object, view).isScalar) {
        throw kernels::Error(kernels::Error::Cause::Size,
                             std::string(name) + " is a scalar; it must have an axis");
    }
    if (view.dims > 1) return false;
    insertAxis(view, isRow ? 0 : 1);
    return true;
}

nb::object multiply(Call& call, nb::handle aObject, nb::handle bObject, nb::handle dstObject,
                    int flags) {
    ArrayView a, b, dst;
    call.expect(Call::Numbers::RealOrComplex);
    const bool lacksRows = readFactor(call, "a", aObject, (flags & kTransposeA) == 0, a);
    const bool lacksCols = readFactor(call, "b", bObject, (flags & kTransposeB) != 0, b);
    const kernels::gemm::Plan plan = kernels::gemm::planBatch(a, b, flags, dst);

    const int rowAxis = dst.dims - 2;
    std::fill_n(dst.strides, dst.dims, 0);
    if (lacksCols) removeAxis(dst, rowAxis + 1);
    const bool isScalar = lacksRows && lacksCols;
    if (lacksRows && !isScalar) removeAxis(dst, rowAxis);

    call.bindOutput("dst", dstObject, dst, ownOrder(dst), {plan.type.channels == 2, isScalar});
    const auto outputs = static_cast<double>(dst.elements());
    if (lacksRows && !isScalar) insertAxis(dst, rowAxis);
    if (lacksCols) insertAxis(dst, rowAxis + 1);
    call.run(outputs * (1 + static_cast<double>(plan.k) / 8), [&](const kernels::Context& context) {
        return kernels::gemm::runBatch(context, plan, a, b, dst);
    });
    return call.output();
}

nb::object matmul(nb::handle a, nb::handle b, nb::handle dst, nb::handle flags) {
    const nb::handle given = unlessPlaceholder(dst);
    const auto body = [&](Call& call) {
        return multiply(call, a, b, given, integerOf("flags", flags));
    };
    return given.is_none() ? dispatch("matmul", {a, b, dst}, body)
                           : dispatch("matmul", {dst}, body);
}

}  // namespace

void addMatmul(nb::module_& module) {
    module.def(
        "matmul", matmul, required("a"), required("b"), optional("dst", nb::none()),
        optional("flags", 0), nb::sig("def matmul(a, b, dst=None, flags=0)"),
        R"(Returns a @ b, with numpy's rules for batches and vectors, and the accuracy of gemm.

Both are float32, float64, complex64 or complex128. GEMM_1_T and GEMM_2_T in flags transpose each
matrix of a and of b.)");
}

}  // namespace xcore_python
