#include "minmax_tester.hpp"

#include <cmath>

#include "minmax/minmax.hpp"
#include "runtime.hpp"
#include "views.hpp"

namespace opencv_test {
namespace {

namespace minmax = xcore_kernels::minmax;
using xcore_kernels::kMax;
using xcore_kernels::kMin;
using xcore_kernels::kSides;
using xcore_kernels::Side;

struct Ties {
    Number best{0, 0};
    vector<int> indices;
};

std::array<Ties, 2> plainSearch(const Mat& src, Depth depth, const Mat& mask, int flags) {
    std::array<Ties, 2> found;
    for (int i = 0; i < static_cast<int>(src.total()); ++i) {
        const Number number = numberAt(src, depth, i);
        if ((!mask.empty() && mask.data[i] == 0) || std::isnan(number.first)) continue;
        if (flags == xcore::MINMAX_SKIP_INF && std::isinf(number.first)) continue;
        for (const Side side : kSides) {
            Ties& ties = found[side];
            if (ties.indices.empty() || (side == kMin ? number < ties.best : number > ties.best)) {
                ties.best = number;
                ties.indices.clear();
            }
            if (number == ties.best) ties.indices.push_back(i);
        }
    }
    return found;
}

// The three kinds of call, each reduced to the kernels' result.
template <class Array>
class Searcher {
public:
    Searcher(Array src, Depth depth, Array mask, int flags)
        : src_(std::move(src)), mask_(std::move(mask)), depth_(depth), flags_(flags) {}

    minmax::Result first(bool locates) const {
        if (!isInOpenCv(depth_)) return direct({flags_, false, {locates, locates}});
        minmax::Result result;
        vector<int> at[2] = {vector<int>(src_.dims), vector<int>(src_.dims)};
        xcore::minMaxIdx(src_, &result[kMin].value, &result[kMax].value,
                         locates ? at[kMin].data() : nullptr, locates ? at[kMax].data() : nullptr,
                         mask_, flags_);
        for (const Side side : kSides) {
            int64_t& index = result[side].index = 0;
            for (int axis = 0; axis < src_.dims; ++axis)
                index = index * src_.size[axis] + at[side][axis];
            if (at[side] == vector<int>(src_.dims, -1)) index = -1;
        }
        return result;
    }

    std::array<xcore::Extremum, 2> all(int most) const {
        if (isInOpenCv(depth_)) {
            const xcore::Extrema extrema = xcore::minMaxLocAll(src_, mask_, most, flags_);
            return {extrema.min, extrema.max};
        }
        std::array<xcore::Extremum, 2> found;
        const auto list = [&](Side side, int64_t count) {
            found[side].locations.resize(count);
            return reinterpret_cast<minmax::Location*>(found[side].locations.data());
        };
        const minmax::Result result = direct({flags_, true, {}, list, most});
        for (const Side side : kSides) {
            found[side].value = result[side].value;
            found[side].count = result[side].count;
        }
        return found;
    }

private:
    minmax::Result direct(const minmax::Request& request) const {
        minmax::Inputs inputs;
        xcore::Input src("src", src_, inputs.src), mask("mask", mask_, inputs.mask);
        constexpr bool kOnDevice = std::is_same_v<Array, UMat>;
        CV_Assert(!kOnDevice || (src.bindDevice() && mask.bindDevice()));
        inputs.src.type.depth = depth_;
        minmax::Result result;
        xcore::recordPath(minmax::run(kOnDevice ? xcore::deviceContext() : xcore::hostContext(),
                                      request, inputs, result)
                              .value());
        return result;
    }

    Array src_, mask_;
    Depth depth_;
    int flags_;
};

void expectValue(double actual, const Ties& expected) {
    EXPECT_EQ(actual, expected.best.first);
    EXPECT_EQ(std::signbit(actual), std::signbit(expected.best.first)) << "the sign of a zero";
}

template <class Array>
void compareSearches(const Searcher<Array>& searcher, const std::array<Ties, 2>& expected,
                     const Mat& src, int most) {
    const minmax::Result values = searcher.first(false), located = searcher.first(true);
    for (const Side side : kSides) {
        expectValue(values[side].value, expected[side]);
        expectValue(located[side].value, expected[side]);
        const vector<int>& indices = expected[side].indices;
        EXPECT_EQ(located[side].index, indices.empty() ? -1 : indices.front());
    }
    if (src.dims > 2) return;

    const std::array<xcore::Extremum, 2> all = searcher.all(most);
    for (const Side side : kSides) {
        const vector<int>& indices = expected[side].indices;
        expectValue(all[side].value, expected[side]);
        EXPECT_EQ(all[side].count, static_cast<int64>(indices.size()));
        vector<Point> locations;
        for (size_t i = 0; i < std::min<size_t>(indices.size(), most); ++i) {
            locations.emplace_back(indices[i] % src.cols, indices[i] / src.cols);
        }
        EXPECT_EQ(all[side].locations, locations);
        EXPECT_EQ(all[side].locations.capacity(), locations.size());
    }
}

}  // namespace

MinMaxTester::MinMaxTester(Depth depth, const vector<int>& sizes)
    : depth_(depth),
      rng_(sizes.front() * uint64{1009} + sizes.back()),
      src_(sizes, storageFor(depth)) {
    fillWithRandomBytes(rng_, src_);
}

MinMaxTester& MinMaxTester::fill(const std::function<uint64_t(int)>& bitsAt) {
    setBits(src_, bitsAt);
    return *this;
}

MinMaxTester& MinMaxTester::fillFrom(const vector<uint64_t>& palette) {
    return fill([&](int) { return palette[rng_(static_cast<unsigned>(palette.size()))]; });
}

MinMaxTester& MinMaxTester::masked(bool isMasked) {
    mask_ = isMasked ? randomMask(rng_, sizesOf(src_)) : Mat();
    return *this;
}

MinMaxTester& MinMaxTester::margins(Margins margins) {
    margins_ = margins;
    return *this;
}

MinMaxTester& MinMaxTester::flags(int flags) {
    flags_ = flags;
    return *this;
}

MinMaxTester& MinMaxTester::maxLocations(int most) {
    maxLocations_ = most;
    return *this;
}

void MinMaxTester::check(const Backend& backend) const {
    SCOPED_TRACE(format("%s of %s, %s, flags %d", xcore_kernels::nameOf({depth_, 1}).c_str(),
                        sizesText(src_).c_str(), mask_.empty() ? "no mask" : "masked", flags_));
    Guarded src = amongEdges(src_, depth_, margins_);
    Guarded mask(mask_, margins_, [](Mat& parent) { parent = 1; });

    const std::array<Ties, 2> expected = plainSearch(src_, depth_, mask_, flags_);
    if (backend.isOpenCl()) {
        compareSearches(Searcher(src.onDevice(), depth_, mask.onDevice(), flags_), expected, src_,
                        maxLocations_);
    } else {
        compareSearches(Searcher(src.onHost(), depth_, mask.onHost(), flags_), expected, src_,
                        maxLocations_);
    }
    EXPECT_TRUE(backend.servedLastCall());
    EXPECT_TRUE(src.isUnchanged() && mask.isUnchanged());
}

}  // namespace opencv_test
