#include "exp_reference.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

#include "arrays.hpp"

namespace opencv_test {
namespace {

// Where the slices of a continuous array lie.
struct Axis {
    Axis(const Mat& array, int axis) {
        vector<int> sizes = sizesOf(array);
        if (array.channels() > 1) sizes.push_back(array.channels());
        index = axis < 0 ? axis + static_cast<int>(sizes.size()) : axis;
        length = sizes[index];
        outer =
            std::accumulate(sizes.begin(), sizes.begin() + index, size_t{1}, std::multiplies<>());
        inner =
            std::accumulate(sizes.begin() + index + 1, sizes.end(), size_t{1}, std::multiplies<>());
    }

    int index;
    size_t outer, length, inner;
};

template <class T>
class Checker {
public:
    using Wide = std::conditional_t<sizeof(T) == 4, double, long double>;
    using Limits = std::numeric_limits<T>;

    Checker(const ExpCall& call, const Mat& src, const Mat& result)
        : call_(call),
          src_(src),
          x_(src.ptr<T>()),
          result_(result),
          limit_(errorLimitFor(src.depth())) {}

    testing::AssertionResult check() {
        const size_t count = src_.total() * src_.channels();
        if (call_.function == ExpFunction::SumExp) {
            checkSum(count);
        } else if (call_.function == ExpFunction::Sigmoid) {
            for (size_t i = 0; i < count; ++i) expect(i, 1 / (1 + std::exp(-Wide{x_[i]})));
        } else if (call_.function == ExpFunction::ScaleExp) {
            for (size_t i = 0; i < count; ++i)
                expect(i, call_.scale.mantissa * expTimesPowerOfTwo(x_[i], call_.scale.exponent));
        } else {
            const Axis axis(src_, call_.axis);
            for (size_t slice = 0; slice < axis.outer * axis.inner; ++slice)
                checkSlice(axis, slice);
        }
        return verdict_;
    }

private:
    struct Sum {
        Wide max = -Limits::infinity(), multiple = 0;  // of exp(max)
    };

    static Wide expTimesPowerOfTwo(T x, double exponent) {
        return static_cast<Wide>(std::exp(x + exponent * std::log(2.0L)));
    }

    Sum sumOf(size_t first, size_t length, size_t step) const {
        Sum sum;
        for (size_t i = 0; i < length; ++i) sum.max = std::max<Wide>(sum.max, x_[first + i * step]);
        if (sum.max == -Limits::infinity()) sum.max = 0;
        long double total = 0, excess = 0;
        for (size_t i = 0; i < length; ++i) {
            const long double term = std::exp(x_[first + i * step] - sum.max) - excess,
                              next = total + term;
            excess = (next - total) - term;
            total = next;
        }
        sum.multiple = static_cast<Wide>(total);
        return sum;
    }

    void checkSlice(const Axis& axis, size_t slice) {
        const size_t first = slice / axis.inner * axis.length * axis.inner + slice % axis.inner;
        const Sum sum = sumOf(first, axis.length, axis.inner);
        const Wide logarithm = std::log(sum.multiple);
        if (call_.function == ExpFunction::LogSumExp) return expect(slice, sum.max + logarithm, 1);
        for (size_t i = first; i < first + axis.length * axis.inner; i += axis.inner) {
            if (call_.function == ExpFunction::Softmax) {
                expect(i, sum.multiple == 0 ? 0 : std::exp(x_[i] - sum.max) / sum.multiple);
            } else {
                expect(i, sum.multiple == 0 ? logarithm : x_[i] - sum.max - logarithm, 1);
            }
        }
    }

    void checkSum(size_t count) {
        const Sum sum = sumOf(0, count, 1);
        const double mantissa = result_.at<double>(0), exponent = result_.at<double>(1);
        const Wide expected = sum.multiple * expTimesPowerOfTwo(static_cast<T>(sum.max), -exponent);
        const bool isRight = std::isnan(sum.multiple) ? std::isnan(mantissa)
                             : sum.multiple == 0
                                 ? mantissa == 0 && exponent == 0
                                 : mantissa >= 0.5 && mantissa < 1 &&
                                       exponent == std::round(exponent) &&
                                       std::abs(mantissa - expected) <= limit_ * expected;
        if (!isRight) fail(0, mantissa, expected);
    }

    // The error is relative to the larger of the value and `floor`. Below the normal range, only
    // the size is promised.
    void expect(size_t index, Wide expected, Wide floor = 0) {
        const T actual = result_.ptr<T>()[index];
        const Wide size = std::abs(expected);
        bool isRight = std::abs(actual - expected) <= limit_ * std::max(size, floor);
        if (std::isnan(expected)) {
            isRight = std::isnan(actual);
        } else if (size > Limits::max() * (1 - limit_)) {
            const bool overflows = actual == std::copysign(Limits::infinity(), expected);
            isRight = overflows || (isRight && size < Limits::max() * Wide{1 + limit_});
        } else if (floor == 0 && size < Limits::min()) {
            isRight |= size < Wide{Limits::denorm_min()} / 4 ? actual == 0
                                                             : std::abs(actual) <= Limits::min();
        }
        if (!isRight) fail(index, actual, expected);
    }

    void fail(size_t index, Wide actual, Wide expected) {
        if (!verdict_) return;
        verdict_ = testing::AssertionFailure()
                   << format("scalar %zu is %.17Lg, not %.17Lg", index,
                             static_cast<long double>(actual), static_cast<long double>(expected));
    }

    const ExpCall& call_;
    const Mat& src_;
    const T* x_;
    const Mat& result_;
    double limit_;
    testing::AssertionResult verdict_ = testing::AssertionSuccess();
};

}  // namespace

const char* nameOf(ExpFunction function) {
    constexpr const char* kNames[] = {"softmax", "logSoftmax", "logSumExp",
                                      "sigmoid", "scaleExp",   "sumExp"};
    return kNames[static_cast<int>(function)];
}

Mat ExpCall::outputFor(const Mat& src) const {
    if (function == ExpFunction::SumExp) return Mat::zeros(1, 2, CV_64F);
    vector<int> sizes = sizesOf(src);
    if (function != ExpFunction::LogSumExp) return {sizes, src.type()};
    const auto index = static_cast<size_t>(Axis(src, axis).index);
    if (index == sizes.size()) return {sizes, src.depth()};
    sizes[index] = 1;
    return {sizes, src.type()};
}

double errorLimitFor(int depth) { return depth == CV_32F ? 1e-6 : 1e-14; }

testing::AssertionResult meetsContract(const ExpCall& call, const Mat& src, const Mat& result) {
    const Mat model = call.outputFor(src);
    if (result.type() != model.type() || sizesOf(result) != sizesOf(model)) {
        return testing::AssertionFailure()
               << "the result is " << sizesText(result) << " of " << typeToString(result.type());
    }
    return src.depth() == CV_32F ? Checker<float>(call, src, result).check()
                                 : Checker<double>(call, src, result).check();
}

}  // namespace opencv_test
