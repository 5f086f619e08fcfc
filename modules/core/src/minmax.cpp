#include "minmax/minmax.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {
namespace {

using kernels::kMax;
using kernels::kMin;
using kernels::minmax::Request;
using kernels::minmax::Result;

static_assert(int{MINMAX_SKIP_INF} == int{kernels::minmax::kSkipInfinities});

struct Found {
    Result result;
    Shape shape;

    void writeValues(double* minVal, double* maxVal) const {
        if (minVal) *minVal = result.extremes[kMin].value;
        if (maxVal) *maxVal = result.extremes[kMax].value;
    }

    void writeLocation(kernels::Side side, Point* location) const {
        if (!location) return;
        const int64_t index = result.extremes[side].index;
        *location = index < 0 ? Point(-1, -1)
                              : Point(static_cast<int>(index % shape.cols()),
                                      static_cast<int>(index / shape.cols()));
    }

    void writeIndices(kernels::Side side, int* indices) const {
        if (!indices) return;
        int64_t rest = result.extremes[side].index;
        std::fill_n(indices, shape.dims == 0 ? 2 : shape.dims, rest < 0 ? -1 : 0);
        for (int axis = shape.dims - 1; rest > 0; rest /= shape.sizes[axis--]) {
            indices[axis] = static_cast<int>(rest % shape.sizes[axis]);
        }
    }
};

Found search(const char* function, InputArray srcArray, InputArray maskArray,
             const Request& request) {
    Found found;
    translatingErrors(function, [&] {
        kernels::minmax::Inputs inputs;
        Input src("src", srcArray, inputs.src), mask("mask", maskArray, inputs.mask);
        kernels::minmax::check(inputs, request);
        found.result = computeReduction({&src, &mask}, [&](const kernels::Context& context) {
            return kernels::minmax::run(context, request, inputs);
        });
        found.shape = src.shape();
    });
    return found;
}

}  // namespace

void minMaxLoc(InputArray src, double* minVal, double* maxVal, Point* minLoc, Point* maxLoc,
               InputArray mask, int flags) {
    const Found found = search("xcore::minMaxLoc", src, mask,
                               {flags, true, {minLoc != nullptr, maxLoc != nullptr}});
    found.writeValues(minVal, maxVal);
    found.writeLocation(kMin, minLoc);
    found.writeLocation(kMax, maxLoc);
}

void minMaxIdx(InputArray src, double* minVal, double* maxVal, int* minIdx, int* maxIdx,
               InputArray mask, int flags) {
    const Found found = search("xcore::minMaxIdx", src, mask,
                               {flags, false, {minIdx != nullptr, maxIdx != nullptr}});
    found.writeValues(minVal, maxVal);
    found.writeIndices(kMin, minIdx);
    found.writeIndices(kMax, maxIdx);
}

Extrema minMaxLocAll(InputArray src, InputArray mask, int maxLocations, int flags) {
    Extrema extrema{};
    const auto list = [&extrema](kernels::Side side, int64_t count) {
        std::vector<Point>& locations = (side == kMin ? extrema.min : extrema.max).locations;
        locations.resize(static_cast<size_t>(count));
        static_assert(sizeof(Point) == sizeof(kernels::minmax::Location));
        return reinterpret_cast<kernels::minmax::Location*>(locations.data());
    };
    const Found found =
        search("xcore::minMaxLocAll", src, mask, {flags, true, {}, list, maxLocations});
    found.writeValues(&extrema.min.value, &extrema.max.value);
    extrema.min.count = found.result.extremes[kMin].count;
    extrema.max.count = found.result.extremes[kMax].count;
    return extrema;
}

}  // namespace cv::xcore
