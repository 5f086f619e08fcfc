#include "gemm/gemm.hpp"

#include "base/checks.hpp"
#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

using kernels::gemm::kTransposeA;
using kernels::gemm::kTransposeB;
using kernels::gemm::kTransposeC;

// As in cv2, a third axis holds the channels.
bool hasChannelAxis(const ArrayView& view) {
    return view.dims == 3 && view.type.channels == 1 && (view.shape[2] == 1 || view.shape[2] == 2);
}

void readMatrix(Call& call, ArrayView& view) {
    if (!hasChannelAxis(view)) return;
    if (view.shape[2] == 2) call.densify(view);
    foldChannels(view);
}

void orientVector(ArrayView& view, bool isRow) {
    if (view.dims != 1) return;
    matchAxes(view, 2);
    if (isRow) reorder(view, {1, 0});
}

// A vector is a column, as in cv2. If that makes no product, it lies along k.
void orientFactors(ArrayView& a, ArrayView& b, int flags) {
    if (a.dims != 1 && b.dims != 1) return;
    const bool turnsA = (flags & kTransposeA) != 0, turnsB = (flags & kTransposeB) != 0;
    const auto sizeAlong = [](const ArrayView& view, int axis) {
        return axis < view.dims ? view.shape[axis] : 1;
    };
    const bool fit = sizeAlong(a, turnsA ? 0 : 1) == sizeAlong(b, turnsB ? 1 : 0);
    orientVector(a, !fit && !turnsA);
    orientVector(b, !fit && turnsB);
}

struct Arguments {
    nb::handle src1, src2, alpha, src3, beta, dst, flags;
};

nb::object multiply(Call& call, const Arguments& given) {
    const double alpha = realOf("alpha", given.alpha);
    // As in cv2, None is 0.
    const double beta = given.beta.is_none() ? 0 : realOf("beta", given.beta);
    const int flags = given.flags.is_none() ? 0 : integerOf("flags", given.flags);
    kernels::gemm::Inputs inputs;
    call.expect(Call::Numbers::RealOrComplex);
    const bool isComplex = call.read("src1", given.src1, inputs.a).isComplex;
    call.read("src2", given.src2, inputs.b);
    if (beta != 0) call.readOptional("src3", given.src3, inputs.c);
    for (ArrayView* view : {&inputs.a, &inputs.b, &inputs.c}) readMatrix(call, *view);
    orientFactors(inputs.a, inputs.b, flags);
    if (inputs.c.dims == 1 && inputs.b.dims == 2) {
        const bool isRow = inputs.c.shape[0] == inputs.b.shape[flags & kTransposeB ? 0 : 1];
        orientVector(inputs.c, isRow != ((flags & kTransposeC) != 0));
    }
    const kernels::gemm::Plan plan = kernels::gemm::plan(inputs, alpha, beta, flags);

    ArrayView result, written;
    result.type = plan.type;
    result.dims = 2;
    result.shape[0] = plan.m;
    result.shape[1] = plan.n;
    ArrayView& dst = given.dst.is_none() ? result : written;
    if (given.dst.is_none()) {
        call.create(dst, {0, 1}, {isComplex});
    } else {
        call.write(given.dst, dst);
        if (hasChannelAxis(dst) && dst.shape[2] == 2) call.densifyOutput(dst);
        readMatrix(call, dst);
        orientVector(dst, plan.m == 1);
        kernels::checkSameType({"dst", dst}, {"the product", result});
        kernels::checkSameShape({"dst", dst}, {"the product", result});
    }
    call.run(static_cast<double>(plan.m * plan.n) * (1 + static_cast<double>(plan.k) / 8),
             [&](const kernels::Context& context) {
                 return kernels::gemm::run(context, plan, inputs, dst);
             });
    return call.output();
}

nb::object gemm(nb::handle src1, nb::handle src2, nb::handle alpha, nb::handle src3,
                nb::handle beta, nb::handle dst, nb::handle flags) {
    const Arguments given{src1, src2, alpha, src3, beta, unlessPlaceholder(dst), flags};
    const auto body = [&](Call& call) { return multiply(call, given); };
    return given.dst.is_none() ? dispatch("gemm", {src1, src2, src3, dst}, body)
                               : dispatch("gemm", {dst}, body);
}

}  // namespace

void addGemm(nb::module_& module) {
    module.attr("GEMM_1_T") = int{kTransposeA};
    module.attr("GEMM_2_T") = int{kTransposeB};
    module.attr("GEMM_3_T") = int{kTransposeC};
    module.def("gemm", gemm, required("src1"), required("src2"), required("alpha"),
               required("src3"), required("beta"), optional("dst", nb::none()),
               optional("flags", 0),
               nb::sig("def gemm(src1, src2, alpha, src3, beta, dst=None, flags=0)"),
               R"(Returns alpha * op(src1) @ op(src2) + beta * op(src3).

The matrices are all float32, float64, complex64 or complex128; as in cv2, a third axis of 2 also
holds complex numbers. src3 may be None, or one row or column, and is ignored if beta is 0. flags
combines GEMM_1_T, GEMM_2_T and GEMM_3_T, which transpose without conjugating.

With K the inner size, every element is within
(K + 16) * eps * (|alpha| |src1| |src2| + |beta| |src3|) of the exact value.)");
}

}  // namespace xcore_python
