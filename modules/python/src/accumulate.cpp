#include "accumulate/accumulate.hpp"

#include "base/checks.hpp"
#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

using kernels::accumulate::Inputs;
using kernels::accumulate::Operation;

// A mask without the source's last axis selects whole pixels. It is then repeated along that axis.
bool repeatForChannels(ArrayView& mask, const ArrayView& src) {
    const int axes = src.dims - 1;
    const bool hasUnitAxis = mask.dims == 3 && axes == 2 && mask.shape[2] == 1 && src.shape[2] != 1;
    const bool selectsPixels = axes > 0 && (mask.dims == axes || hasUnitAxis) &&
                               std::equal(mask.shape, mask.shape + axes, src.shape);
    if (!selectsPixels) return false;
    mask.dims = src.dims;
    mask.shape[axes] = src.shape[axes];
    mask.strides[axes] = 0;
    return true;
}

struct Arguments {
    Operation operation;
    nb::handle src, factor, dst, mask;
    nb::handle alpha{}, shift{};
};

nb::object update(Call& call, const Arguments& given) {
    const bool isProduct = given.operation == Operation::Product;
    const char* const srcName = isProduct ? "src1" : "src";
    Inputs inputs;
    ArrayView dst;
    const Presentation presentation = call.read(srcName, given.src, inputs.src);
    if (isProduct) call.read("src2", given.factor, inputs.factor);
    call.readOptional("mask", given.mask, inputs.mask);
    if (inputs.mask.empty()) inputs.mask.dims = 0;
    if (!given.dst.is_none()) call.write(given.dst, dst);

    const int dims = inputs.src.dims;
    for (ArrayView* view : {&inputs.factor, &dst, &inputs.mask}) matchShape(*view, inputs.src);
    const bool selectsPixels = repeatForChannels(inputs.mask, inputs.src);
    // To the kernels an empty dst is one to create, which a caller who passed it would never see.
    if (!given.dst.is_none()) kernels::checkSameShape({"dst", dst}, {srcName, inputs.src});
    kernels::accumulate::Plan plan = kernels::accumulate::plan(
        inputs, dst,
        {given.operation, given.alpha ? realOf("alpha", given.alpha) : 1,
         given.shift ? integerOf("shift", given.shift) : 0, !given.dst.is_none()});

    const AxisOrder order = memoryOrderOf(given.dst.is_none() ? inputs.src : dst);
    if (given.dst.is_none()) {
        dst = inputs.src;
        dst.type = plan.dstType;
        call.create(dst, order, presentation);
    }
    for (ArrayView* view : {&dst, &inputs.src, &inputs.factor, &inputs.mask}) reorder(*view, order);
    const auto densify = [&] {
        call.densifyOutput(dst);
        for (ArrayView* view : {&inputs.src, &inputs.factor}) call.densify(*view);
    };
    densify();
    if (selectsPixels && order[dims - 1] == dims - 1 && !dst.empty() &&
        dst.shape[dims - 1] <= kernels::ElementType::kMaxChannels) {
        for (ArrayView* view : {&dst, &inputs.src, &inputs.factor}) foldChannels(*view);
        --inputs.mask.dims;
        plan.dstType = dst.type;
        densify();  // there may be gaps between the pixels too
    }
    call.densify(inputs.mask);
    call.run(static_cast<double>(dst.elements() * dst.type.channels),
             [&](const kernels::Context& context) {
                 return kernels::accumulate::run(context, plan, inputs, dst);
             });
    return call.output();
}

nb::object accumulate(const char* function, const Arguments& given) {
    const auto body = [&](Call& call) { return update(call, given); };
    return given.dst.is_none() ? dispatch(function, {given.src, given.factor, given.mask}, body)
                               : dispatch(function, {given.dst}, body);
}

}  // namespace

void addAccumulate(nb::module_& module) {
    module.def(
        "accumulate",
        [](nb::handle src, nb::handle dst, nb::handle mask) {
            return accumulate("accumulate", {Operation::Add, src, Py_None, dst, mask});
        },
        required("src"), required("dst"), optional("mask", nb::none()),
        nb::sig("def accumulate(src, dst, mask=None)"),
        R"(Adds src to dst in place, and returns dst.

uint8, uint16 and float32 go into float32 or float64, and float64 into float64. uint8 also goes into
int16, where the sum saturates. If dst is None it starts as zeros: of float32, or of float64 for such
a source. mask has the shape of src, or that without its last axis; where it is zero, dst is kept.)");
    module.def(
        "accumulateSquare",
        [](nb::handle src, nb::handle dst, nb::handle mask, nb::handle shift) {
            return accumulate("accumulateSquare",
                              {Operation::Square, src, Py_None, dst, mask, {}, shift});
        },
        required("src"), required("dst"), optional("mask", nb::none()), optional("shift", 0),
        nb::sig("def accumulateSquare(src, dst, mask=None, shift=0)"),
        R"(Adds src * src to dst in place, and returns dst.

Into int16 it adds src * src >> shift, with a shift from 0 to 15. Otherwise as accumulate.)");
    module.def(
        "accumulateProduct",
        [](nb::handle src1, nb::handle src2, nb::handle dst, nb::handle mask) {
            return accumulate("accumulateProduct", {Operation::Product, src1, src2, dst, mask});
        },
        required("src1"), required("src2"), required("dst"), optional("mask", nb::none()),
        nb::sig("def accumulateProduct(src1, src2, dst, mask=None)"),
        R"(Adds src1 * src2 to dst in place, and returns dst. Otherwise as accumulate.)");
    module.def(
        "accumulateWeighted",
        [](nb::handle src, nb::handle dst, nb::handle alpha, nb::handle mask) {
            return accumulate("accumulateWeighted",
                              {Operation::Weighted, src, Py_None, dst, mask, alpha});
        },
        required("src"), required("dst"), required("alpha"), optional("mask", nb::none()),
        nb::sig("def accumulateWeighted(src, dst, alpha, mask=None)"),
        R"(Sets dst to (1 - alpha) * dst + alpha * src in place, and returns dst.

If dst is None it starts as the source. uint8 also goes into uint8, but such an average settles
within 0.5 / alpha of the source. Otherwise as accumulate.)");
}

}  // namespace xcore_python
