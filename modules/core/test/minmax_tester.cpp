#include "minmax_tester.hpp"

#include <cmath>
#include <cstring>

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

bool isInOpenCv(Depth depth) {
    return xcore::elementTypeOf(xcore::typeCodeOf({depth, 1})).depth == depth;
}

int storageFor(Depth depth) {
    if (isInOpenCv(depth)) return xcore::typeCodeOf({depth, 1});
    const int bytes = bytesOf(depth);
    return bytes == 1 ? CV_8U : bytes == 2 ? CV_16U : bytes == 4 ? CV_32S : CV_64F;
}

template <class T>
T scalarAt(const Mat& array, int index) {
    T value;
    std::memcpy(&value, array.data + index * sizeof(T), sizeof(T));
    return value;
}

void setBits(const Mat& array, const std::function<uint64_t(int)>& bitsAt) {
    for (int i = 0; i < static_cast<int>(array.total()); ++i) {
        const uint64_t bits = bitsAt(i);
        std::memcpy(array.data + i * array.elemSize(), &bits, array.elemSize());
    }
}

double halfValue(int bits, int fractionBits) {
    const int exponent = (bits & 0x7FFF) >> fractionBits, top = 0x7FFF >> fractionBits;
    const double fraction = std::ldexp(bits & ((1 << fractionBits) - 1), -fractionBits);
    double value = std::ldexp(fraction + (exponent > 0), std::max(exponent, 1) - top / 2);
    if (exponent == top) value = fraction == 0 ? HUGE_VAL : NAN;
    return bits < 0x8000 ? value : -value;
}

// The nearest double, and what tells apart the 64-bit integers that share it.
using Number = std::pair<double, uint64_t>;

Number numberAt(const Mat& array, Depth depth, int index) {
    switch (depth) {
        case Depth::S8:
            return {scalarAt<int8_t>(array, index), 0};
        case Depth::U16:
            return {scalarAt<uint16_t>(array, index), 0};
        case Depth::S16:
            return {scalarAt<int16_t>(array, index), 0};
        case Depth::U32:
            return {scalarAt<uint32_t>(array, index), 0};
        case Depth::S32:
            return {scalarAt<int32_t>(array, index), 0};
        case Depth::U64:
            return {scalarAt<uint64_t>(array, index), scalarAt<uint64_t>(array, index)};
        case Depth::S64:
            return {scalarAt<int64_t>(array, index), scalarAt<uint64_t>(array, index)};
        case Depth::F16:
            return {halfValue(scalarAt<uint16_t>(array, index), 10), 0};
        case Depth::BF16:
            return {halfValue(scalarAt<uint16_t>(array, index), 7), 0};
        case Depth::F32:
            return {scalarAt<float>(array, index), 0};
        case Depth::F64:
            return {scalarAt<double>(array, index), 0};
        default:
            return {scalarAt<uint8_t>(array, index), 0};
    }
}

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

vector<Depth> everyDepth() {
    return {Depth::U8,  Depth::S8,  Depth::U16,  Depth::S16, Depth::U32, Depth::S32, Depth::U64,
            Depth::S64, Depth::F16, Depth::BF16, Depth::F32, Depth::F64, Depth::Bool};
}

vector<uint64_t> edgeBitsOf(Depth depth) {
    const uint64_t sign = uint64_t{1} << (8 * bytesOf(depth) - 1);
    vector<uint64_t> bits{0, 1, sign - 2, sign - 1};
    if (isFloat(depth)) {
        const int fractionBits = depth == Depth::F16    ? 10
                                 : depth == Depth::BF16 ? 7
                                 : depth == Depth::F32  ? 23
                                                        : 52;
        const uint64_t infinity = (sign - 1) >> fractionBits << fractionBits;
        bits.insert(bits.end(), {infinity - 1, infinity, infinity + 1});
    }
    for (const uint64_t positive : vector<uint64_t>(bits)) bits.push_back(positive | sign);
    return bits;
}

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
    // Guards that would win if they were read.
    const vector<uint64_t> edges = edgeBitsOf(depth_);
    Guarded src(src_, margins_, [&](Mat& parent) {
        setBits(parent, [&](int index) { return edges[index % edges.size()]; });
    });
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
