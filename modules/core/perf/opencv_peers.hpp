// xcore's jobs, done with OpenCV: by its function of that name, or by what its users write.
#pragma once

#include <array>

#include "accumulate_reference.hpp"
#include "exp_reference.hpp"

namespace opencv_test {

using Accumulator = void (*)(const AccumulateArguments&, InputArray src, InputArray factor,
                             InputOutputArray dst, InputArray mask);

// Throws SkipTestException if there is none.
Accumulator accumulatorOfOpenCv(Accumulation operation, int dstDepth, bool isMasked);

enum class Search {
    Values,     // minMaxLoc with no location
    Locations,  // minMaxLoc
    Indices,    // minMaxIdx
    All         // minMaxLocAll
};
const char* nameOf(Search kind);

struct Answer {
    Vec2d values;
    std::array<Point, 2> at;
    std::array<vector<Point>, 2> ties;

    Mat asRow() const;
};

void search(Search kind, bool isXcore, InputArray src, InputArray mask, Answer& answer);

// The matrices of each array lie one below another.
template <class Array>
void matmulWithOpenCv(const Array& a, const Array& b, const Array& dst) {
    const int count = b.rows / a.cols, m = a.rows / count, k = a.cols;
    for (int i = 0; i < count; ++i) {
        const Range rows(i * m, (i + 1) * m);
        cv::gemm(a.rowRange(rows), b.rowRange(i * k, (i + 1) * k), 1, noArray(), 0,
                 dst.rowRange(rows));
    }
}

void topKWithOpenCv(InputArray src, OutputArray indices, int k, int axis);

// The best one, again and again, with a square around each wiped out. It gives the same peaks if
// each blob fits its square.
vector<Point> peaksWithOpenCv(InputArray src, int most, double threshold, int distance);

// The exp functions of a matrix, from cv::exp. Only those along an axis avoid overflow.
template <class Array>
class ExpWithOpenCv {
public:
    explicit ExpWithOpenCv(const ExpCall& call) : call_(call) {}

    void operator()(const Array& src, Array& dst) {
        if (call_.function == ExpFunction::Sigmoid) {
            src.convertTo(dst, -1, -1);
            exp(dst, dst);
            add(dst, 1, dst);
            return divide(1, dst, dst);
        }
        if (call_.function == ExpFunction::ScaleExp) {
            exp(src, dst);
            return dst.convertTo(dst, -1, call_.scale.mantissa * std::exp2(call_.scale.exponent));
        }
        reduce(src, max_, call_.axis, REDUCE_MAX);
        Array& shifted = call_.function == ExpFunction::LogSumExp ? exps_ : dst;
        Array& exps = call_.function == ExpFunction::Softmax ? dst : exps_;
        subtract(src, spread(max_, src), shifted);
        exp(shifted, exps);
        reduce(exps, sums_, call_.axis, REDUCE_SUM);
        if (call_.function == ExpFunction::Softmax) return divide(dst, spread(sums_, src), dst);
        log(sums_, sums_);
        if (call_.function == ExpFunction::LogSumExp) return add(max_, sums_, dst);
        subtract(dst, spread(sums_, src), dst);
    }

    double sumExp(const Array& src) {
        exp(src, exps_);
        return sum(exps_)[0];
    }

private:
    const Array& spread(const Array& reduced, const Array& like) {
        repeat(reduced, like.rows / reduced.rows, like.cols / reduced.cols, spread_);
        return spread_;
    }

    ExpCall call_;
    Array max_, exps_, sums_, spread_;
};

}  // namespace opencv_test
