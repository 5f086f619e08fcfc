#include "depths.hpp"

#include <cmath>
#include <cstring>

#include "opencv_shim.hpp"

namespace opencv_test {
namespace {

template <class T>
T scalarAt(const Mat& array, int index) {
    T value;
    std::memcpy(&value, array.data + index * sizeof(T), sizeof(T));
    return value;
}

double halfValue(int bits, int fractionBits) {
    const int exponent = (bits & 0x7FFF) >> fractionBits, top = 0x7FFF >> fractionBits;
    const double fraction = std::ldexp(bits & ((1 << fractionBits) - 1), -fractionBits);
    double value = std::ldexp(fraction + (exponent > 0), std::max(exponent, 1) - top / 2);
    if (exponent == top) value = fraction == 0 ? HUGE_VAL : NAN;
    return bits < 0x8000 ? value : -value;
}

}  // namespace

bool isInOpenCv(Depth depth) {
    return xcore::elementTypeOf(xcore::typeCodeOf({depth, 1})).depth == depth;
}

int storageFor(Depth depth) {
    if (isInOpenCv(depth)) return xcore::typeCodeOf({depth, 1});
    const int bytes = bytesOf(depth);
    return bytes == 1 ? CV_8U : bytes == 2 ? CV_16U : bytes == 4 ? CV_32S : CV_64F;
}

void setBits(const Mat& array, const std::function<uint64_t(int)>& bitsAt) {
    for (int i = 0; i < static_cast<int>(array.total()); ++i) {
        const uint64_t bits = bitsAt(i);
        std::memcpy(array.data + i * array.elemSize(), &bits, array.elemSize());
    }
}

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

Guarded amongEdges(const Mat& content, Depth depth, Margins margins) {
    const vector<uint64_t> edges = edgeBitsOf(depth);
    return {content, margins, [&](Mat& parent) {
                setBits(parent, [&](int index) { return edges[index % edges.size()]; });
            }};
}

}  // namespace opencv_test
