// topK against a stable sort, on every SIMD target and device class.
#include <algorithm>
#include <cstring>
#include <numeric>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "arrays.hpp"
#include "backend.hpp"
#include "depths.hpp"
#include "runtime.hpp"
#include "topk/topk.hpp"
#include "views.hpp"

namespace opencv_test {
namespace {

struct Problem {
    Mat src;
    Depth depth;
    int k, axis, flags = 0;
    Margins margins = kOddMargins;
};

struct Best {
    Mat values, indices;
};

Mat randomBits(Depth depth, const vector<int>& sizes) {
    Mat src(sizes, storageFor(depth));
    fillWithRandomBytes(theRNG(), src);
    return src;
}

Best sorted(const Problem& problem) {
    const Mat& src = problem.src;
    vector<int> sizes = sizesOf(src);
    const int length = std::exchange(sizes[problem.axis], problem.k);
    const auto inner = static_cast<int>(src.total(problem.axis + 1));
    Best best{Mat(sizes, src.type()), Mat(sizes, CV_32S)};
    vector<int> order(length);
    vector<Number> numbers(length);
    for (int slice = 0; slice < static_cast<int>(src.total()) / length; ++slice) {
        const auto at = [&](int size, int i) {
            return (slice / inner * size + i) * inner + slice % inner;
        };
        for (int i = 0; i < length; ++i) numbers[i] = numberAt(src, problem.depth, at(length, i));
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](int i, int j) {
            if (std::isnan(numbers[i].first) || std::isnan(numbers[j].first))
                return !std::isnan(numbers[i].first);
            return problem.flags == xcore::TOPK_SMALLEST ? numbers[i] < numbers[j]
                                                         : numbers[i] > numbers[j];
        });
        for (int i = 0; i < problem.k; ++i) {
            best.indices.ptr<int>()[at(problem.k, i)] = order[i];
            std::memcpy(best.values.data + at(problem.k, i) * src.elemSize(),
                        src.data + at(length, order[i]) * src.elemSize(), src.elemSize());
        }
    }
    return best;
}

template <class Array>
void search(const Problem& problem, const Array& src, const Array& values, const Array& indices) {
    if (isInOpenCv(problem.depth))
        return xcore::topK(src, values, indices, problem.k, problem.axis, problem.flags);
    namespace topk = xcore_kernels::topk;
    xcore_kernels::ArrayView view;
    topk::Outputs outputs;
    xcore::Input source("src", src, view), best("values", values, outputs.values),
        places("indices", indices, outputs.indices);
    constexpr bool kOnDevice = std::is_same_v<Array, UMat>;
    CV_Assert(!kOnDevice ||
              (source.bindDevice() && xcore::bindDevice(*best.umat(), ACCESS_RW, outputs.values) &&
               xcore::bindDevice(*places.umat(), ACCESS_RW, outputs.indices)));
    view.type.depth = outputs.values.type.depth = problem.depth;
    xcore::recordPath(topk::run(kOnDevice ? xcore::deviceContext() : xcore::hostContext(),
                                topk::plan(view, {problem.k, problem.axis, problem.flags}), view,
                                outputs)
                          .value());
}

class TopK : public BackendTest {
protected:
    static void check(const Problem& problem) {
        SCOPED_TRACE(format(
            "%s of %s, k %d, axis %d, flags %d", xcore_kernels::nameOf({problem.depth, 1}).c_str(),
            sizesText(problem.src).c_str(), problem.k, problem.axis, problem.flags));
        const Best expected = sorted(problem);
        const auto spoiled = [&](const Mat& right) {
            Mat wrong = right.clone();
            fillWithRandomBytes(theRNG(), wrong);
            return Guarded(wrong, problem.margins,
                           [](Mat& parent) { fillWithRandomBytes(theRNG(), parent); });
        };
        Guarded src = amongEdges(problem.src, problem.depth, problem.margins);
        Guarded values = spoiled(expected.values), indices = spoiled(expected.indices);
        if (GetParam().isOpenCl()) {
            search(problem, src.onDevice(), values.onDevice(), indices.onDevice());
        } else {
            search(problem, src.onHost(), values.onHost(), indices.onHost());
        }
        EXPECT_TRUE(GetParam().servedLastCall());
        EXPECT_TRUE(haveSameBits(indices.takeResult(), expected.indices)) << xcore::lastPath();
        EXPECT_TRUE(haveSameBits(values.takeResult(), expected.values)) << xcore::lastPath();
        EXPECT_TRUE(src.isUnchanged() && values.isUnchanged() && indices.isUnchanged());
    }

    // Calls `body` with a Mat or a UMat, as the backend needs.
    template <class Body>
    static void withArray(const Mat& content, const Body& body) {
        if (!GetParam().isOpenCl()) return body(content.clone());
        UMat array;
        content.copyTo(array);
        body(array);
    }
};
INSTANTIATE_FOR_BACKENDS(TopK, allBackends());

// Among the edges are NaNs, both zeros and each depth's worst and best, and they make many ties.
TEST_P(TopK, EveryDepthAtItsEdges) {
    for (const Depth depth : everyDepth()) {
        const vector<uint64_t> edges = edgeBitsOf(depth);
        for (const vector<int>& sizes : {vector<int>{37, 5}, {5, 37}, {6, 600}}) {
            Mat src = randomBits(depth, sizes);
            for (const int flags : {0, int{xcore::TOPK_SMALLEST}}) {
                for (const int axis : {0, 1}) {
                    check({randomBits(depth, sizes), depth, 3, axis, flags});
                    setBits(src, [&](int) {
                        return edges[theRNG()(static_cast<unsigned>(edges.size()))];
                    });
                    check({src, depth, sizes[axis], axis, flags, kGapless});
                    for (const uint64_t edge : edges) {
                        setBits(src, [&](int) { return theRNG()(9) == 0 ? edges[1] : edge; });
                        check({src, depth, GetParam().isOpenCl() || edge % 2 == 0 ? 4 : 1, axis,
                               flags});
                    }
                }
            }
        }
    }
}

TEST_P(TopK, EveryLengthAndK) {
    for (int length = 1; length < 9000; length += length < 40 ? 1 : length / 2) {
        for (const int k : {1, 2, 5, 8, 9, 16, 17, 100}) {
            if (k > length) continue;
            const int slices = 1 + (length + k) % (length < 200 ? 70 : 6);
            check({randomBits(Depth::F32, {slices, length}), Depth::F32, k, 1});
            check(
                {randomBits(Depth::F32, {length, slices}), Depth::F32, k, 0, xcore::TOPK_SMALLEST});
        }
    }
}

TEST_P(TopK, EveryAxisOnThreads) {
    overrides().allThreads = true;
    setNumThreads(5);
    for (int axis = 0; axis < 3; ++axis) {
        for (const Margins margins : {kNoMargins, kOddMargins})
            check({randomBits(Depth::F32, {7, 90, 61}), Depth::F32, 3, axis, 0, margins});
    }
    check({randomBits(Depth::U8, {9000, 21}), Depth::U8, 3, 1, 0, kNoMargins});
    check({randomBits(Depth::F32, {4, 9000}), Depth::F32, 3, 0});
    for (const int axis : {0, 1}) check({randomBits(Depth::F32, {13, 900}), Depth::F32, 12, axis});
}

TEST_P(TopK, OneLongRowThatRisesFallsOrStays) {
    overrides().allThreads = true;
    setNumThreads(3);
    Mat_<int> src(1, 70001);
    for (const int slope : {1, -1, 0}) {
        for (int i = 0; i < src.cols; ++i) src(i) = slope * (i / 3);
        for (const int k : {1, 5, 700}) check({src, Depth::S32, k, 1});
        EXPECT_EQ(lastRoute(), GetParam().isOpenCl() ? "merged" : "longrows");
    }
}

// Few values, so that most tie. A CPU device takes such columns in bands, and long ones in parts.
TEST_P(TopK, TheBestOfEachLongColumn) {
    for (const Size size : {Size(17, 1600), Size(300, 40), Size(257, 1100)}) {
        Mat_<int> src(size);
        const int values = size.height / 2;
        randu(src, 0, values);
        src.col(5) = INT_MIN;
        check({src, Depth::S32, 1, 0});
    }
}

#ifdef __SSE2__
using HostTopK = BackendTest;
INSTANTIATE_FOR_BACKENDS(HostTopK, cpuBackends());

// Libraries built with fast-math set that for the whole thread.
TEST_P(HostTopK, SubnormalsWhileTheProcessorFlushesThem) {
    Mat_<int> bits(1, 3000);
    std::iota(bits.begin(), bits.end(), 1);
    randShuffle(bits);
    const Mat src(bits.size(), CV_32F, bits.data);
    for (const int k : {5, 40}) {
        const Best expected = sorted({src, Depth::F32, k, 1});
        const unsigned mode = _mm_getcsr();
        Mat indices;
        _mm_setcsr(mode | 0x8040);
        xcore::topK(src, noArray(), indices, k);
        _mm_setcsr(mode);
        EXPECT_TRUE(haveSameBits(indices, expected.indices));
    }
}
#endif

TEST_P(TopK, ChannelsAreTheLastAxis) {
    const Mat scalars = randomBits(Depth::F32, {9, 11, 4}), image(9, 11, CV_32FC4, scalars.data);
    withArray(image, [&](auto src) {
        for (const auto& [k, axis] : {pair{1, 2}, {3, 2}, {2, 0}}) {
            decltype(src) values, indices;
            xcore::topK(src, values, indices, k, axis == 2 ? -1 : axis);
            EXPECT_EQ(indices.type(), CV_32SC(axis == 2 ? k : 4));
            const Best expected = sorted({scalars, Depth::F32, k, axis});
            EXPECT_TRUE(haveSameBits(scalarsOf(_InputArray(indices).getMat()),
                                     scalarsOf(expected.indices)));
            EXPECT_TRUE(
                haveSameBits(scalarsOf(_InputArray(values).getMat()), scalarsOf(expected.values)));
        }
    });
}

TEST_P(TopK, AnOutputMayBeTheSourceOrLeftOut) {
    const Mat original = randomBits(Depth::S32, {20, 30});
    for (const auto& [k, axis] : {pair{30, 1}, {3, 1}, {3, 0}}) {
        const Best expected = sorted({original, Depth::S32, k, axis});
        withArray(original, [&, k = k, axis = axis](auto src) {
            xcore::topK(src, src, noArray(), k, axis);
            EXPECT_TRUE(haveSameBits(_InputArray(src).getMat(), expected.values));
        });
        withArray(original, [&, k = k, axis = axis](auto src) {
            auto corner = src(Rect(Point(), expected.indices.size()));
            xcore::topK(src, noArray(), corner, k, axis);
            EXPECT_TRUE(haveSameBits(_InputArray(corner).getMat().clone(), expected.indices));
        });
        EXPECT_TRUE(GetParam().servedLastCall());
    }
}

TEST(TopKArguments, VectorsAndEmptyArrays) {
    vector<float> values{3, 9, NAN, 4};
    vector<int> indices;
    xcore::topK(values, values, indices, 2);
    EXPECT_EQ(values, (vector<float>{9, 4}));
    EXPECT_EQ(indices, (vector<int>{1, 3}));
    Mat none;
    xcore::topK(Mat(0, 5, CV_8U), none, noArray(), 2);
    EXPECT_EQ(none.size(), Size(2, 0));
}

TEST(TopKArguments, EachFaultIsNamedAndNothingIsWritten) {
    const Mat src(3, 5, CV_32S, Scalar(1));
    Mat values, indices, shared(3, 3, CV_32S);
    Mat_<float> floats;
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, indices, 6); }, {"k is 6", "size 5"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, indices, 0); }, {"k is 0"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, indices, 1, 2); }, {"axis is 2"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, indices, 1, 0, 2); }, {"flags is 2"}));
    EXPECT_TRUE(raises([&] { xcore::topK(Mat(), values, indices, 1); }, {"src is empty"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, floats, 1); }, {"indices", "32SC1"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, values, values, 1); }, {"one array"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, noArray(), noArray(), 1); }, {"one is needed"}));
    EXPECT_TRUE(raises([&] { xcore::topK(src, shared.colRange(0, 2), shared.colRange(1, 3), 2); },
                       {"overlap"}));
    EXPECT_TRUE(values.empty() && indices.empty());
}

}  // namespace
}  // namespace opencv_test
