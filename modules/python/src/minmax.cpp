#include "minmax/minmax.hpp"

#include <climits>

#include "base/checks.hpp"
#include "base/copy.hpp"
#include "call.hpp"
#include "functions.hpp"

namespace xcore_python {
namespace {

using kernels::kMax;
using kernels::kMin;
using kernels::Side;
using kernels::minmax::Inputs;
using kernels::minmax::Request;
using kernels::minmax::Result;

bool cv2HasColumnVectors() {
    static std::optional<bool> answer;
    if (!answer) answer = helper("opencv_xcore._umat", "has_column_vectors")().is(Py_True);
    return *answer;
}

class Search {
public:
    Search(Call& call, nb::handle src, nb::handle mask, const Request& request) : call_(call) {
        isScalar_ = call.read("src", src, inputs_.src).isScalar;
        call.readOptional("mask", mask, inputs_.mask);
        if (inputs_.mask.empty()) inputs_.mask.dims = 0;
        if (request.needsMatrix) {
            isVector_ = inputs_.src.dims == 1;
            if (!isVector_) matchAxes(inputs_.src, 2);
        }
        matchShape(inputs_.mask, inputs_.src);
        kernels::minmax::check(inputs_, request);
        if (request.list || !findInMemoryOrder(request)) {
            call.densify(inputs_.src);
            call.densify(inputs_.mask);
            result_ = run(request, inputs_);
        }
    }

    const kernels::minmax::Extremum& operator[](Side side) const { return result_[side]; }

    bool isColumn() const { return isVector_ && cv2HasColumnVectors(); }

    nb::tuple locationOf(Side side) const {
        const int64_t index = result_[side].index;
        if (index < 0) return nb::make_tuple(-1, -1);
        const int64_t cols = isColumn() ? 1 : inputs_.src.shape[inputs_.src.dims - 1];
        return nb::make_tuple(index % cols, index / cols);
    }

    nb::tuple indicesOf(Side side) const {
        nb::list indices;
        int64_t rest = result_[side].index;
        for (int axis = isScalar_ ? -1 : inputs_.src.dims - 1; axis >= 0; --axis) {
            indices.append(rest < 0 ? -1 : rest % inputs_.src.shape[axis]);
            if (rest > 0) rest /= inputs_.src.shape[axis];
        }
        indices.reverse();
        return nb::tuple(indices);
    }

private:
    Result run(const Request& request, const Inputs& inputs) const {
        Result result;
        call_.run(static_cast<double>(inputs.src.elements()), [&](const kernels::Context& context) {
            return kernels::minmax::run(context, request, inputs, result);
        });
        return result;
    }

    // Only ties need the array's own order, and for that a transposed one must be copied. If this
    // finds any, it cuts the inputs short after the one that it has seen.
    bool findInMemoryOrder(Request request) {
        if (hasDenseRows(inputs_.src)) return false;
        const AxisOrder order = memoryOrderOf(inputs_.src);
        Inputs turned = inputs_;
        reorder(turned.src, order);
        reorder(turned.mask, order);
        if (!hasDenseRows(turned.src) || !hasDenseRows(turned.mask)) return false;
        request.list = [](Side, int64_t) { return nullptr; };
        result_ = run(request, turned);

        ArrayView numbered = inputs_.src;
        numbered.type = {kernels::Depth::U8, 1};
        numbered = gaplessLike(numbered);
        const int64_t rowElements = numbered.strides[0];
        reorder(numbered, order);
        for (kernels::minmax::Extremum& extremum : result_) {
            if (extremum.index < 0) continue;
            int64_t rest = std::exchange(extremum.index, 0);
            for (int axis = numbered.dims - 1; axis >= 0; rest /= numbered.shape[axis--])
                extremum.index += rest % numbered.shape[axis] * numbered.strides[axis];
        }
        if (result_[kMin].count <= 1 && result_[kMax].count <= 1) return true;
        const int64_t last = std::max(result_[kMin].index, result_[kMax].index);
        inputs_.src.shape[0] = inputs_.mask.shape[0] = last / rowElements + 1;
        return false;
    }

    Call& call_;
    Inputs inputs_;
    Result result_;
    bool isScalar_ = false, isVector_ = false;
};

nb::object minMaxLoc(nb::handle src, nb::handle mask, nb::handle flags) {
    return dispatch("minMaxLoc", {src}, [&](Call& call) -> nb::object {
        const Search found(call, src, mask, {integerOf("flags", flags), true, {true, true}});
        return nb::make_tuple(found[kMin].value, found[kMax].value, found.locationOf(kMin),
                              found.locationOf(kMax));
    });
}

nb::object minMaxIdx(nb::handle src, nb::handle mask, nb::handle flags) {
    return dispatch("minMaxIdx", {src}, [&](Call& call) -> nb::object {
        const Search found(call, src, mask, {integerOf("flags", flags), false, {true, true}});
        return nb::make_tuple(found[kMin].value, found[kMax].value, found.indicesOf(kMin),
                              found.indicesOf(kMax));
    });
}

nb::object minMaxLocAll(nb::handle src, nb::handle mask, nb::handle maxLocations,
                        nb::handle flags) {
    return dispatch("minMaxLocAll", {src}, [&](Call& call) -> nb::object {
        using kernels::minmax::Location;
        nb::object arrays[2];
        Location* data[2] = {};
        const auto list = [&](Side side, int64_t count) {
            const WithGil held;
            arrays[side] = newList({{kernels::Depth::S32, 1}, {count, 2}}, data[side]);
            return data[side];
        };
        const Search found(
            call, src, mask,
            {integerOf("flags", flags), true, {}, list, integerOf("maxLocations", maxLocations)});
        const auto extremum = [&](Side side) {
            if (!arrays[side]) list(side, 0);
            auto* const locations = data[side];
            if (found.isColumn()) {
                std::for_each(locations, locations + sizeOf(arrays[side]) / 2,
                              [](Location& at) { std::swap(at.x, at.y); });
            }
            return XCORE_HELPER("_results", "Extremum")(found[side].value, found[side].count,
                                                        arrays[side]);
        };
        return XCORE_HELPER("_results", "Extrema")(extremum(kMin), extremum(kMax));
    });
}

}  // namespace

void addMinMax(nb::module_& module) {
    module.attr("MINMAX_SKIP_INF") = int{kernels::minmax::kSkipInfinities};
    module.def("minMaxLoc", minMaxLoc, required("src"), optional("mask", nb::none()),
               optional("flags", 0), nb::sig("def minMaxLoc(src, mask=None, flags=0)"),
               R"(Returns minVal, maxVal, minLoc, maxLoc of a matrix, with locations as (x, y).

NaN is skipped, and with flags=MINMAX_SKIP_INF infinities too. Of equal elements the first in
row-major order counts. If none qualifies, the values are 0 and the locations (-1, -1).

A 1-D array's location is in y if cv2 4.x is installed, and otherwise in x.)");
    module.def("minMaxIdx", minMaxIdx, required("src"), optional("mask", nb::none()),
               optional("flags", 0), nb::sig("def minMaxIdx(src, mask=None, flags=0)"),
               R"(Returns minVal, maxVal, minIdx, maxIdx of an array with any number of axes.

Each index is a tuple, as src[minIdx] takes it. Otherwise as minMaxLoc.)");
    module.def("minMaxLocAll", minMaxLocAll, required("src"), optional("mask", nb::none()),
               optional("maxLocations", INT_MAX), optional("flags", 0),
               nb::sig("def minMaxLocAll(src, mask=None, maxLocations=2147483647, flags=0)"),
               R"(Returns the Extrema of a matrix: each value, how many elements have it, and where.

The first maxLocations of them are listed, in row-major order. Otherwise as minMaxLoc.)");
}

}  // namespace xcore_python
