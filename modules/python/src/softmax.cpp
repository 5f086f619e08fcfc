#include "softmax/softmax.hpp"

#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

using kernels::softmax::ExtFloat;
using kernels::softmax::Function;

constexpr double kWorkOfExp = 4;

ExtFloat scaleOf(nb::handle object) {
    const bool isPair =
        (PyTuple_Check(object.ptr()) || PyList_Check(object.ptr())) && nb::len(object) == 2;
    if (!isPair) failOnKind("scale", object, "an ExtFloat, or a pair of mantissa and exponent");
    return {realOf("scale's mantissa", object[0]), realOf("scale's exponent", object[1])};
}

struct Arguments {
    Function function;
    nb::handle src, dst;
    nb::handle axis{}, scale{};
};

nb::object compute(Call& call, const Arguments& given) {
    ArrayView src;
    call.expect(Call::Numbers::Real);
    const Presentation presentation = call.read("src", given.src, src);
    kernels::softmax::Plan plan = kernels::softmax::plan(
        src, {given.function, given.axis ? integerOf("axis", given.axis) : -1,
              given.scale ? scaleOf(given.scale) : ExtFloat{}});

    ArrayView dst = src;
    if (plan.function == Function::LogSumExp) dst.shape[plan.axis] = 1;
    const AxisOrder order = memoryOrderOf(src);
    call.bindOutput("dst", given.dst, dst, order, presentation);
    reorder(src, order);
    reorder(dst, order);
    plan.axis = placeOf(plan.axis, order);
    call.densify(src);
    call.densifyOutput(dst);
    call.run(static_cast<double>(src.elements()) * kWorkOfExp,
             [&](const kernels::Context& context) {
                 return kernels::softmax::run(context, plan, src, dst);
             });
    return call.output();
}

nb::object transform(const char* name, Arguments given) {
    const nb::handle dst = std::exchange(given.dst, unlessPlaceholder(given.dst));
    const auto body = [&](Call& call) { return compute(call, given); };
    return given.dst.is_none() ? dispatch(name, {given.src, dst}, body)
                               : dispatch(name, {dst}, body);
}

nb::object sumExp(nb::handle object) {
    return dispatch("sumExp", {object}, [&](Call& call) {
        ArrayView src;
        call.expect(Call::Numbers::Real);
        call.read("src", object, src);
        kernels::softmax::checkSource(src);
        reorder(src, memoryOrderOf(src));
        call.densify(src);
        ExtFloat sum{};
        call.run(static_cast<double>(src.elements()) * kWorkOfExp,
                 [&](const kernels::Context& context) {
                     return kernels::softmax::sumExp(context, src, sum);
                 });
        return XCORE_HELPER("_results", "ExtFloat")(sum.mantissa, sum.exponent);
    });
}

void addAlongAxis(nb::module_& module, const char* name, Function function, const char* text) {
    const std::string signature = std::string("def ") + name + "(src, dst=None, axis=-1)";
    module.def(
        name,
        [name, function](nb::handle src, nb::handle dst, nb::handle axis) {
            return transform(name, {function, src, dst, axis});
        },
        required("src"), optional("dst", nb::none()), optional("axis", -1),
        nb::sig(signature.c_str()), text);
}

}  // namespace

void addSoftmax(nb::module_& module) {
    addAlongAxis(
        module, "softmax", Function::Softmax,
        R"(Returns exp(x) / sum(exp(x)) for each slice x along an axis of a float32 or float64 array.

No finite input overflows. -inf works as a mask, and a slice of only -inf gives zeros. NaN or +inf
makes its slice NaN. The second argument is dst, as everywhere in cv2: write axis=1.)");
    addAlongAxis(
        module, "logSoftmax", Function::LogSoftmax,
        R"(Returns the logarithm of softmax, which stays finite where softmax underflows.)");
    addAlongAxis(
        module, "logSumExp", Function::LogSumExp,
        R"(Returns log(sum(exp(x))) for each slice x along an axis, which is kept with size 1.)");
    module.def(
        "sigmoid",
        [](nb::handle src, nb::handle dst) {
            return transform("sigmoid", {Function::Sigmoid, src, dst});
        },
        required("src"), optional("dst", nb::none()), nb::sig("def sigmoid(src, dst=None)"),
        R"(Returns 1 / (1 + exp(-src)) of a float32 or float64 array.)");
    module.def(
        "scaleExp",
        [](nb::handle src, nb::handle scale, nb::handle dst) {
            return transform("scaleExp", {Function::ScaleExp, src, dst, {}, scale});
        },
        required("src"), required("scale"), optional("dst", nb::none()),
        nb::sig("def scaleExp(src, scale, dst=None)"),
        R"(Returns exp(src) * scale, which overflows or underflows only if the result does.

scale is an ExtFloat. With s = sumExp(src), (1 / s.mantissa, -s.exponent) gives the softmax of the
whole array.)");
    module.def("sumExp", sumExp, required("src"), nb::sig("def sumExp(src)"),
               R"(Returns the sum of exp of every element as an ExtFloat, which cannot overflow.)");
}

}  // namespace xcore_python
