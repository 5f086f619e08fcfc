#include "minmax/minmax.hpp"

#include <opencv2/xcore.hpp>

#include "dispatch.hpp"

namespace cv::xcore {
namespace {

using kernels::kMax;
using kernels::kMin;
using kernels::minmax::Request;

static_assert(int{MINMAX_SKIP_INF} == int{kernels::minmax::kSkipInfinities});

class Search {
public:
    Search(const char* function, InputArray srcArray, InputArray maskArray,
           const Request& request) {
        translatingErrors(function, [&] {
            Input src("src", srcArray, inputs_.src), mask("mask", maskArray, inputs_.mask);
            kernels::minmax::check(inputs_, request);
            computeReduction({&src, &mask}, [&](const kernels::Context& context) {
                return kernels::minmax::run(context, request, inputs_, result_);
            });
            dims_ = src.dims() == 0 ? 2 : src.dims();
        });
    }

    int64 count(kernels::Side side) const { return result_[side].count; }

    void writeValues(double* minVal, double* maxVal) const {
        if (minVal) *minVal = result_[kMin].value;
        if (maxVal) *maxVal = result_[kMax].value;
    }

    void writeLocation(kernels::Side side, Point* location) const {
        if (!location) return;
        const int64_t index = result_[side].index;
        if (index < 0) {
            *location = {-1, -1};
            return;
        }
        const int64_t cols = inputs_.src.shape[1];
        *location = {static_cast<int>(index % cols), static_cast<int>(index / cols)};
    }

    void writeIndices(kernels::Side side, int* indices) const {
        if (!indices) return;
        int64_t rest = result_[side].index;
        std::fill_n(indices, dims_, rest < 0 ? -1 : 0);
        const int64_t* sizes = inputs_.src.shape + inputs_.src.dims;
        for (int axis = dims_ - 1; rest > 0; --axis) {
            indices[axis] = static_cast<int>(rest % *--sizes);
            rest /= *sizes;
        }
    }

private:
    kernels::minmax::Inputs inputs_;  // after the search, only the shape is of use
    kernels::minmax::Result result_;
    int dims_ = 0;
};

}  // namespace

void minMaxLoc(InputArray src, double* minVal, double* maxVal, Point* minLoc, Point* maxLoc,
               InputArray mask, int flags) {
    const Search search("xcore::minMaxLoc", src, mask,
                        {flags, true, {minLoc != nullptr, maxLoc != nullptr}});
    search.writeValues(minVal, maxVal);
    search.writeLocation(kMin, minLoc);
    search.writeLocation(kMax, maxLoc);
}

void minMaxIdx(InputArray src, double* minVal, double* maxVal, int* minIdx, int* maxIdx,
               InputArray mask, int flags) {
    const Search search("xcore::minMaxIdx", src, mask,
                        {flags, false, {minIdx != nullptr, maxIdx != nullptr}});
    search.writeValues(minVal, maxVal);
    search.writeIndices(kMin, minIdx);
    search.writeIndices(kMax, maxIdx);
}

Extrema minMaxLocAll(InputArray src, InputArray mask, int maxLocations, int flags) {
    Extrema extrema{};
    const auto list = [&extrema](kernels::Side side, int64_t count) {
        std::vector<Point>& locations = (side == kMin ? extrema.min : extrema.max).locations;
        locations.resize(static_cast<size_t>(count));
        static_assert(sizeof(Point) == sizeof(kernels::minmax::Location));
        return reinterpret_cast<kernels::minmax::Location*>(locations.data());
    };
    const Search search("xcore::minMaxLocAll", src, mask, {flags, true, {}, list, maxLocations});
    search.writeValues(&extrema.min.value, &extrema.max.value);
    extrema.min.count = search.count(kMin);
    extrema.max.count = search.count(kMax);
    return extrema;
}

}  // namespace cv::xcore
