#include "gemm_reference.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace opencv_test {
namespace {

using Entry = GemmReference::Entry;

cv::Mat transposedIf(bool transpose, const cv::Mat& matrix) {
    return transpose ? cv::Mat(matrix.t()) : matrix;
}

// Three running sums of one scalar of the product.
template <class T, class Wide>
struct Sums {
    Wide exact = 0, magnitude = 0;
    T plain = 0;

    void add(T a, T b) {
        exact += Wide{a} * b;
        magnitude += std::abs(Wide{a} * b);
        plain += a * b;
    }
    void add(T a, T b, T c, T d) {
        exact += Wide{a} * b + Wide{c} * d;
        magnitude += std::abs(Wide{a} * b) + std::abs(Wide{c} * d);
        plain += a * b + c * d;
    }
};

template <class T, class Wide>
Sums<T, Wide> sumsOf(const T* a, const T* b, int depth, int parts, int part) {
    Sums<T, Wide> sums;
    for (int k = 0; k < depth * parts; k += parts) {
        if (parts == 1) {
            sums.add(a[k], b[k]);
        } else if (part == 0) {
            sums.add(a[k], b[k], -a[k + 1], b[k + 1]);
        } else {
            sums.add(a[k], b[k + 1], a[k + 1], b[k]);
        }
    }
    return sums;
}

template <class T, class Wide>
std::vector<Entry> entriesOf(const GemmArguments& given, cv::Size size, int depth) {
    const auto alpha = static_cast<T>(given.alpha);
    const auto beta = given.c.empty() ? T{0} : static_cast<T>(given.beta);
    const bool hasProduct = alpha != 0 && depth > 0 && !size.empty();
    const cv::Mat rows = transposedIf(hasProduct && (given.flags & cv::GEMM_1_T), given.a);
    const cv::Mat cols = transposedIf(hasProduct && !(given.flags & cv::GEMM_2_T), given.b);
    const cv::Mat c = transposedIf(beta != 0 && (given.flags & cv::GEMM_3_T), given.c);
    const int parts = given.a.channels();
    const int width = size.width * parts;

    std::vector<Entry> entries(static_cast<size_t>(size.height) * width);
    cv::parallel_for_(cv::Range(0, size.height), [&](const cv::Range& range) {
        for (int i = range.start; i < range.end; ++i) {
            for (int j = 0; j < width; ++j) {
                Entry& entry = entries[static_cast<size_t>(i) * width + j];
                T plain = 0;
                if (hasProduct) {
                    const auto sums = sumsOf<T, Wide>(rows.ptr<T>(i), cols.ptr<T>(j / parts), depth,
                                                      parts, j % parts);
                    entry = {alpha * sums.exact, std::abs(alpha) * sums.magnitude, 0};
                    plain = alpha * sums.plain;
                }
                if (beta != 0) {
                    const T addend = c.ptr<T>(i)[j];
                    entry.exact += Wide{beta} * addend;
                    entry.magnitude += std::abs(Wide{beta} * addend);
                    plain += beta * addend;
                }
                entry.plain = plain;
            }
        }
    });
    return entries;
}

cv::Mat asDoubles(const cv::Mat& matrix) {
    cv::Mat doubles;
    matrix.convertTo(doubles, CV_64F);
    return doubles;
}

}  // namespace

GemmReference::GemmReference(const GemmArguments& arguments)
    : size_(arguments.flags & cv::GEMM_2_T ? arguments.b.rows : arguments.b.cols,
            arguments.flags & cv::GEMM_1_T ? arguments.a.cols : arguments.a.rows),
      type_(arguments.a.type()),
      depth_(arguments.flags & cv::GEMM_1_T ? arguments.a.rows : arguments.a.cols),
      epsilon_(arguments.a.depth() == CV_32F ? FLT_EPSILON : DBL_EPSILON),
      entries_(arguments.a.depth() == CV_32F
                   ? entriesOf<float, double>(arguments, size_, depth_)
                   : entriesOf<double, long double>(arguments, size_, depth_)) {}

testing::AssertionResult GemmReference::isWithin(const cv::Mat& result,
                                                 long double relativeBound) const {
    if (result.rows != size_.height || result.cols != size_.width || result.type() != type_) {
        return testing::AssertionFailure()
               << "the result is " << result.size() << " of type " << result.type() << ", not "
               << size_ << " of type " << type_;
    }
    const cv::Mat values = asDoubles(result);
    const size_t width = static_cast<size_t>(size_.width) * result.channels();
    for (size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        const double value = values.ptr<double>()[i];
        const bool right =
            std::isfinite(entry.exact)
                ? std::abs(value - entry.exact) <= relativeBound * entry.magnitude
                : value == entry.plain || (std::isnan(value) && std::isnan(entry.plain));
        if (!right) {
            return testing::AssertionFailure()
                   << "row " << i / width << ", scalar " << i % width << " is " << value << ", not "
                   << entry.exact << " within " << relativeBound * entry.magnitude;
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult GemmReference::bounds(const cv::Mat& result) const {
    return isWithin(result, (depth_ + 16.0L) * epsilon_);
}

testing::AssertionResult GemmReference::equals(const cv::Mat& result) const {
    return isWithin(result, 0);
}

testing::AssertionResult GemmReference::meetsRmsLimit(const cv::Mat& result) const {
    const cv::Mat values = asDoubles(result);
    long double error = 0, plainError = 0, size = 0;
    for (size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        error += std::pow(values.ptr<double>()[i] - entry.exact, 2);
        plainError += std::pow(entry.plain - entry.exact, 2);
        size += entry.exact * entry.exact;
    }
    const long double rms = std::sqrt(error / size) / epsilon_;
    const long double plainRms = std::sqrt(plainError / size) / epsilon_;
    if (rms <= std::max(1.2L * plainRms, 3.0L)) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "the rms error is " << rms << " eps; a plain loop's is " << plainRms;
}

}  // namespace opencv_test
