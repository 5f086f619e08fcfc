#include "topk/topk.hpp"

#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

namespace topk = kernels::topk;

struct Arguments {
    nb::handle src, k, values, indices, axis, flags;
};

nb::object search(Call& call, const Arguments& given) {
    ArrayView src;
    call.read("src", given.src, src);
    topk::Plan plan = topk::plan(src, {integerOf("k", given.k), integerOf("axis", given.axis),
                                       integerOf("flags", given.flags)});
    if (!given.values.is_none() && given.values.is(given.indices)) topk::failOnOneOutputArray();

    const AxisOrder order = memoryOrderOf(src);
    const auto bind = [&](const char* name, nb::handle object, kernels::ElementType type,
                          ArrayView& view) {
        view = src;
        view.type = type;
        view.shape[plan.axis] = plan.k;
        call.bindOutput(name, object, view, order);
        reorder(view, order);
    };
    topk::Outputs outputs;
    bind("values", given.values, plan.valueType, outputs.values);
    bind("indices", given.indices, plan.indexType, outputs.indices);
    reorder(src, order);
    plan.axis = placeOf(plan.axis, order);
    call.run(static_cast<double>(src.elements()), [&](const kernels::Context& context) {
        return topk::run(context, plan, src, outputs);
    });
    return nb::make_tuple(call.output(0), call.output(1));
}

nb::object topK(nb::handle src, nb::handle k, nb::handle values, nb::handle indices,
                nb::handle axis, nb::handle flags) {
    const Arguments given{src,  k,    unlessPlaceholder(values), unlessPlaceholder(indices),
                          axis, flags};
    const auto body = [&](Call& call) { return search(call, given); };
    return given.values.is_none() && given.indices.is_none()
               ? dispatch("topK", {src, values, indices}, body)
               : dispatch("topK", {values, indices}, body);
}

}  // namespace

void addTopK(nb::module_& module) {
    module.attr("TOPK_SMALLEST") = int{topk::kSmallest};
    module.def("topK", topK, required("src"), required("k"), optional("values", nb::none()),
               optional("indices", nb::none()), optional("axis", -1), optional("flags", 0),
               nb::sig("def topK(src, k, values=None, indices=None, axis=-1, flags=0)"),
               R"(Returns values, indices: the k greatest elements along an axis, best first.

With flags=TOPK_SMALLEST they are the least. Both have the shape of src, with k along the axis, and
indices is int32. Of equal elements the first comes first, and NaN comes after every number.)");
}

}  // namespace xcore_python
