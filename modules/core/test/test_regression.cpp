// Each family against results kept in data/core/regression.xml. Those come from the plain loops
// here, never from xcore; ./run records stores them again.
#include <cfloat>

#include "exp_tester.hpp"

namespace opencv_test {
namespace {

// Inputs are stored too, so that the results do not hang on OpenCV's generator.
Mat storedInput(const string& name, Size size, int type, double low, double high) {
    return storedResult("input_" + name,
                        [&] { return randomMat(theRNG(), size, type, low, high, false); });
}

template <class Value>
Mat tabulate(Size size, const Value& valueAt) {
    Mat_<double> table(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) table(y, x) = static_cast<double>(valueAt(y, x));
    }
    return table;
}

Mat converted(InputArray array, int depth) {
    Mat result;
    array.getMat().convertTo(result, depth);
    return result;
}

class Regression : public BackendTest {
protected:
    // A Mat or a UMat, as the backend needs.
    struct Array {
        explicit Array(const Mat& content = {}) : onHost(content.clone()) {
            if (GetParam().isOpenCl()) content.copyTo(onDevice);
        }
        _InputOutputArray operator*() {
            return GetParam().isOpenCl() ? _InputOutputArray(onDevice) : _InputOutputArray(onHost);
        }

        Mat onHost;
        UMat onDevice;
    };

    static void expectStored(const string& name, InputArray actual, double eps,
                             const std::function<Mat()>& reference) {
        EXPECT_TRUE(GetParam().servedLastCall()) << name;
        EXPECT_MAT_NEAR(storedResult(name, reference), converted(actual, CV_64F), eps) << name;
    }
};
INSTANTIATE_FOR_BACKENDS(Regression, allBackends());

TEST_P(Regression, Gemm) {
    constexpr int kDepth = 23;
    const Mat_<float> a = storedInput("a", {kDepth, 9}, CV_32F, -1, 1),
                      b = storedInput("b", {kDepth, 19}, CV_32F, -1, 1),
                      c = storedInput("c", {19, 9}, CV_32F, -1, 1);
    const auto reference = [&] {
        return tabulate(c.size(), [&](int y, int x) {
            long double sum = 0;
            for (int k = 0; k < kDepth; ++k) sum += static_cast<long double>(a(y, k)) * b(x, k);
            return 0.75L * sum - 1.5L * c(y, x);
        });
    };
    for (const int depth : realDepths(GetParam())) {
        Array dst;
        xcore::gemm(*Array(converted(a, depth)), *Array(converted(b, depth)), 0.75,
                    *Array(converted(c, depth)), -1.5, *dst, GEMM_2_T);
        expectStored("gemm", *dst, 16 * (depth == CV_32F ? FLT_EPSILON : DBL_EPSILON), reference);
    }
}

TEST_P(Regression, Accumulation) {
    const Size size(37, 5);
    const Mat_<uchar> src = storedInput("frame", size, CV_8U, 0, 256),
                      mask = storedInput("mask", size, CV_8U, 0, 2);
    const Mat_<short> start = storedInput("total", size, CV_16S, 32000, 32768);
    const auto check = [&](const char* name, int depth, const auto& call, const auto& formula) {
        Array dst(converted(start, depth));
        call(*Array(src), *dst, *Array(mask));
        expectStored(name, *dst, 0, [&] {
            return tabulate(size, [&](int y, int x) {
                return mask(y, x) ? formula(src(y, x), start(y, x)) : start(y, x);
            });
        });
    };
    using In = InputArray;
    using InOut = InputOutputArray;
    check("accumulate", CV_16S, xcore::accumulate,
          [](int value, int total) { return std::min(total + value, 32767); });
    check(
        "accumulateSquare", CV_32F, [](In s, InOut d, In m) { xcore::accumulateSquare(s, d, m); },
        [](int value, int total) { return total + value * value; });
    check(
        "accumulateProduct", CV_32F,
        [](In s, InOut d, In m) { xcore::accumulateProduct(s, m, d, m); },
        [](int value, int total) { return total + value; });
    check(
        "accumulateWeighted", CV_32F,
        [](In s, InOut d, In m) { xcore::accumulateWeighted(s, d, 0.25, m); },
        [](int value, int total) { return 0.75 * total + 0.25 * value; });
}

TEST_P(Regression, Extrema) {
    const Mat_<short> src = storedInput("scores", {41, 7}, CV_16S, -20, 20);
    // A row of the value, x and y for each of the least elements, and then for each of the
    // greatest.
    const auto reference = [&] {
        Mat_<Vec3d> ties;
        const auto [least, greatest] = std::minmax_element(src.begin(), src.end());
        for (const short value : {*least, *greatest}) {
            for (auto at = src.begin(); at != src.end(); ++at) {
                if (*at == value) ties.push_back(Vec3d(value, at.pos().x, at.pos().y));
            }
        }
        return Mat(ties);
    };
    const xcore::Extrema all = xcore::minMaxLocAll(*Array(src));
    Mat_<Vec3d> ties;
    for (const xcore::Extremum& side : {all.min, all.max}) {
        for (const Point at : side.locations) ties.push_back(Vec3d(side.value, at.x, at.y));
    }
    expectStored("minMaxLocAll", ties, 0, reference);

    double least = 0, greatest = 0;
    Point leastAt, greatestAt;
    xcore::minMaxLoc(*Array(src), &least, &greatest, &leastAt, &greatestAt);
    const Matx23d first(least, leastAt.x, leastAt.y, greatest, greatestAt.x, greatestAt.y);
    expectStored("minMaxLoc", first, 0, [&] {
        const Mat_<Vec3d> listed = reference();
        const auto isGreatest = [&](const Vec3d& tie) { return tie[0] > listed(0)[0]; };
        const vector<Vec3d> rows{listed(0),
                                 *std::find_if(listed.begin(), listed.end(), isGreatest)};
        return Mat(rows, true).reshape(1, 2);
    });
}

TEST_P(Regression, Softmax) {
    const Mat_<float> logits = storedInput("logits", {21, 6}, CV_32F, 90, 100);
    const auto logSumAt = [&](int y, int x, int axis) {
        long double sum = 0;
        for (const float value : axis == 1 ? logits.row(y) : logits.col(x))
            sum += std::exp(value - 95.0L);
        return 95 + std::log(sum);
    };
    for (const int depth : realDepths(GetParam())) {
        for (const int axis : {0, 1}) {
            const double eps = depth == CV_32F ? 1e-6 : 1e-14;
            const string along = "_along_" + std::to_string(axis);
            Array src(converted(logits, depth)), dst;
            xcore::softmax(*src, *dst, axis);
            expectStored("softmax" + along, *dst, eps, [&] {
                return tabulate(logits.size(), [&](int y, int x) {
                    return std::exp(logits(y, x) - logSumAt(y, x, axis));
                });
            });
            xcore::logSumExp(*src, *dst, axis);
            expectStored("logSumExp" + along, *dst, 100 * eps, [&] {
                const Size size(axis == 1 ? 1 : logits.cols, axis == 1 ? logits.rows : 1);
                return tabulate(size, [&](int y, int x) { return logSumAt(y, x, axis); });
            });
        }
    }
}

}  // namespace
}  // namespace opencv_test
