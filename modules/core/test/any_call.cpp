#include "any_call.hpp"

#include <cstdlib>

#include "arrays.hpp"

namespace opencv_test {
namespace {

class Drawing {
public:
    explicit Drawing(uint64 seed) : rng_(seed * 0x9E3779B97F4A7C15 + 1) {}

    vector<AnyCall> all() {
        return {gemm(),  matmul(), accumulation(), search(),
                peaks(), topK(),   alongAxis(),    elementwise()};
    }

private:
    int side(int most = 200) {
        return static_cast<int>(std::exp(rng_.uniform(0.0, std::log(most + 1.0))));
    }

    int oneOf(const vector<int>& choices) {
        return choices[rng_(static_cast<unsigned>(choices.size()))];
    }

    // Floats are fractions, and integers have many ties.
    Mat array(const vector<int>& sizes, int type) {
        Mat values(sizes, type);
        const bool isReal = CV_MAT_DEPTH(type) >= CV_32F;
        rng_.fill(scalarsOf(values), RNG::UNIFORM, isReal ? -3 : 0, isReal ? 3 : 20);
        return values;
    }

    Mat maskFor(const vector<int>& sizes) { return rng_(2) == 0 ? Mat() : randomMask(rng_, sizes); }

    AnyCall gemm() {
        const int m = side(), n = side(), k = side(), flags = rng_.uniform(0, 8);
        const int type = oneOf({CV_32FC1, CV_32FC1, CV_32FC2, CV_64FC1});
        const auto operand = [&](int rows, int cols, int flag) {
            return flags & flag ? array({cols, rows}, type) : array({rows, cols}, type);
        };
        return {format("gemm with flags %d", flags),
                {operand(m, k, GEMM_1_T), operand(k, n, GEMM_2_T),
                 operand(oneOf({m, m, 1}), oneOf({n, n, 1}), GEMM_3_T), array({m, n}, type)},
                1,
                [=](const Arguments& a) {
                    xcore::gemm(a[0], a[1], 0.6, a[2], 1.5, a[3], flags);
                    return vector<double>();
                },
                1e-4};
    }

    AnyCall matmul() {
        const int count = side(30), m = side(40), n = side(90), k = side(90);
        return {"matmul",
                {array({count, m, k}, CV_32F), array({oneOf({1, count}), k, n}, CV_32F),
                 array({count, m, n}, CV_32F)},
                1,
                [](const Arguments& a) {
                    xcore::matmul(a[0], a[1], a[2]);
                    return vector<double>();
                },
                1e-4};
    }

    AnyCall accumulation() {
        const vector<int> sizes{side(), side()};
        const int channels = oneOf({1, 3}), type = CV_MAKETYPE(oneOf({CV_8U, CV_32F}), channels);
        const int kind = rng_.uniform(0, 4);
        return {format("accumulation %d", kind),
                {array(sizes, type), array(sizes, type), maskFor(sizes),
                 array(sizes, CV_32FC(channels))},
                1,
                [=](const Arguments& a) {
                    if (kind == 0) xcore::accumulate(a[0], a[3], a[2]);
                    if (kind == 1) xcore::accumulateSquare(a[0], a[3], a[2]);
                    if (kind == 2) xcore::accumulateProduct(a[0], a[1], a[3], a[2]);
                    if (kind == 3) xcore::accumulateWeighted(a[0], a[3], 0.3, a[2]);
                    return vector<double>();
                },
                1e-6};
    }

    static void append(const vector<Point>& locations, vector<double>& numbers) {
        for (const Point at : locations) numbers.insert(numbers.end(), {1.0 * at.x, 1.0 * at.y});
    }

    AnyCall search() {
        const vector<int> sizes{side(), side()};
        return {"searches",
                {array(sizes, oneOf({CV_8U, CV_32F})), maskFor(sizes)},
                0,
                [](const Arguments& a) {
                    vector<double> numbers(2);
                    vector<Point> firsts(2);
                    xcore::minMaxLoc(a[0], numbers.data(), &numbers[1], firsts.data(), &firsts[1],
                                     a[1]);
                    const xcore::Extrema all = xcore::minMaxLocAll(a[0], a[1]);
                    for (const auto& locations : {firsts, all.min.locations, all.max.locations})
                        append(locations, numbers);
                    return numbers;
                }};
    }

    AnyCall peaks() {
        const vector<int> sizes{side(), side()};
        const int most = side(5000), distance = side(9);
        return {"findPeaks",
                {array(sizes, oneOf({CV_8U, CV_32F})), maskFor(sizes)},
                0,
                [=](const Arguments& a) {
                    xcore::Peaks found = xcore::findPeaks(a[0], most, NAN, distance, a[1]);
                    append(found.locations, found.values);
                    return found.values;
                }};
    }

    AnyCall topK() {
        vector<int> sizes{side(700), side(700)};
        const Mat src = array(sizes, oneOf({CV_8U, CV_32F}));
        const int axis = rng_.uniform(0, 2), k = sizes[axis] = side(std::min(sizes[axis], 40));
        return {format("topK along %d", axis),
                {src, array(sizes, src.type()), array(sizes, CV_32S)},
                2,
                [=](const Arguments& a) {
                    xcore::topK(a[0], a[1], a[2], k, axis);
                    return vector<double>();
                }};
    }

    AnyCall alongAxis() {
        vector<int> sizes{side(60), side(6000)};
        if (rng_(2) == 0) std::swap(sizes[0], sizes[1]);
        const Mat src = array(sizes, oneOf({CV_32F, CV_32F, CV_64F}));
        const int axis = rng_.uniform(0, 2), kind = rng_.uniform(0, 3);
        if (kind == 2) sizes[axis] = 1;
        return {format("softmax %d along %d", kind, axis),
                {src, array(sizes, src.type())},
                1,
                [=](const Arguments& a) {
                    (kind == 0   ? xcore::softmax
                     : kind == 1 ? xcore::logSoftmax
                                 : xcore::logSumExp)(a[0], a[1], axis);
                    return vector<double>();
                },
                3e-6};
    }

    AnyCall elementwise() {
        const vector<int> sizes{side(), side()};
        const bool scales = rng_(2) == 0;
        return {"sumExp and sigmoid or scaleExp",
                {array(sizes, CV_32F), array(sizes, CV_32F)},
                1,
                [=](const Arguments& a) {
                    const xcore::ExtFloat sum = xcore::sumExp(a[0]);
                    scales ? xcore::scaleExp(a[0], a[1], {0.7, 3}) : xcore::sigmoid(a[0], a[1]);
                    return vector<double>{sum.mantissa * std::exp2(sum.exponent)};
                },
                3e-6};
    }

    RNG rng_;
};

template <class Array>
vector<Mat> runWith(const AnyCall& any, vector<Array>& placed) {
    vector<double> returned = any.call(Arguments(placed.begin(), placed.end()));
    vector<Mat> results;
    for (size_t i = any.firstOutput(); i < placed.size(); ++i)
        results.push_back(_InputArray(placed[i]).getMat().clone());
    returned.push_back(0);
    results.push_back(Mat(1, static_cast<int>(returned.size()), CV_64F, returned.data()).clone());
    return results;
}

template <class Array>
vector<Array> copiesOf(const vector<Mat>& arrays) {
    vector<Array> copies(arrays.size());
    for (size_t i = 0; i < arrays.size(); ++i) arrays[i].copyTo(copies[i]);
    return copies;
}

}  // namespace

string AnyCall::description() const {
    string text = name;
    for (const Mat& array : arrays)
        text += ", " + sizesText(array) + " " + typeToString(array.type());
    return text;
}

vector<Mat> AnyCall::runOn(vector<Mat> placed) const { return runWith(*this, placed); }

vector<Mat> AnyCall::runOn(vector<UMat> placed) const { return runWith(*this, placed); }

vector<Mat> AnyCall::runOnCopies(bool onDevice) const {
    return onDevice ? runOn(copiesOf<UMat>(arrays)) : runOn(copiesOf<Mat>(arrays));
}

vector<AnyCall> drawCalls(int round) {
    const char* seed = std::getenv("XCORE_SEED");
    return Drawing((seed ? std::stoull(seed) << 20 : 0) + round).all();
}

testing::AssertionResult areSame(const vector<Mat>& actual, const vector<Mat>& expected) {
    for (size_t i = 0; i < expected.size(); ++i) {
        if (!haveSameBits(actual[i], expected[i]))
            return testing::AssertionFailure()
                   << "result " << i << " differs, by " << xcore::lastPath();
    }
    return testing::AssertionSuccess();
}

}  // namespace opencv_test
