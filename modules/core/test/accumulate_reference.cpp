#include "accumulate_reference.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

namespace opencv_test {
namespace {

using Wide = long double;

Wide scalarAt(const Mat& array, size_t index) {
    switch (array.depth()) {
        case CV_8U:
            return array.ptr<uchar>()[index];
        case CV_16U:
            return array.ptr<ushort>()[index];
        case CV_16S:
            return array.ptr<short>()[index];
        case CV_32F:
            return array.ptr<float>()[index];
        default:
            return array.ptr<double>()[index];
    }
}

struct Expected {
    Wide value, tolerance;
};

Expected expectedAt(const AccumulateArguments& given, size_t index) {
    const Wide src = scalarAt(given.src, index), old = scalarAt(given.dst, index);
    Wide kept = old, term = src;
    if (given.operation == Accumulation::Square) term *= src;
    if (given.operation == Accumulation::Product) term *= scalarAt(given.factor, index);
    if (given.operation == Accumulation::Weighted) {
        kept *= 1 - Wide{given.alpha};
        term *= given.alpha;
    }
    switch (given.dst.depth()) {
        case CV_8U:
            return {
                old + std::floor(((src - old) * std::round(given.alpha * 32768) + 16384) / 32768),
                0};
        case CV_16S:
            return {std::min<Wide>(old + std::floor(term / (1 << given.shift)), 32767), 0};
        default:
            const Wide eps = given.dst.depth() == CV_32F ? FLT_EPSILON : DBL_EPSILON;
            return {kept + term, 1.5 * eps * (std::abs(kept) + std::abs(term))};
    }
}

}  // namespace

const char* nameOf(Accumulation operation) {
    constexpr const char* kNames[] = {"accumulate", "accumulateSquare", "accumulateProduct",
                                      "accumulateWeighted"};
    return kNames[static_cast<int>(operation)];
}

testing::AssertionResult isAccumulated(const AccumulateArguments& given, const Mat& result) {
    if (result.type() != given.dst.type() || result.size != given.dst.size) {
        return testing::AssertionFailure() << "the result has another type or size";
    }
    const size_t channels = result.channels(), bytes = result.elemSize1();
    for (size_t i = 0; i < result.total() * channels; ++i) {
        const Wide actual = scalarAt(result, i);
        if (!given.mask.empty() && given.mask.data[i / channels] == 0) {
            if (std::memcmp(result.data + i * bytes, given.dst.data + i * bytes, bytes) == 0)
                continue;
            return testing::AssertionFailure() << "masked-out scalar " << i << " became " << actual;
        }
        const Expected expected = expectedAt(given, i);
        const bool isRight = std::isnan(expected.value) ? std::isnan(actual)
                             : std::isinf(expected.value)
                                 ? actual == expected.value
                                 : std::abs(actual - expected.value) <= expected.tolerance;
        if (!isRight) {
            return testing::AssertionFailure()
                   << "scalar " << i << " is " << actual << ", not " << expected.value;
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace opencv_test
