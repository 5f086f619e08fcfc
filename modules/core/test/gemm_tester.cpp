#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

Mat randomMatrix(RNG& rng, Size size, bool transposed, int type, GemmTester::Data data) {
    if (transposed) std::swap(size.width, size.height);
    Mat matrix(size, type);
    if (matrix.empty()) return matrix;
    if (data == GemmTester::Data::SmallIntegers) {
        Mat integers(size, CV_32SC(CV_MAT_CN(type)));
        rng.fill(integers, RNG::UNIFORM, -4, 5);
        integers.convertTo(matrix, type);
    } else {
        rng.fill(matrix, RNG::UNIFORM, data == GemmTester::Data::Positive ? 0 : -1, 1);
    }
    return matrix;
}

}  // namespace

Guarded amongNans(const Mat& content, Margins margins) {
    return {content, margins, [](Mat& parent) { parent.setTo(Scalar::all(NAN)); }};
}

void setScalar(Mat& matrix, int row, int scalar, double value) {
    matrix.reshape(1)(Rect(scalar, row, 1, 1)).setTo(value);
}

GemmTester::GemmTester(Shape shape, int type, int flags, Data data) : shape_(shape) {
    RNG rng(((shape.m * uint64{1009} + shape.n) * 1009 + shape.k) * 8 + flags);
    const bool exact = data == Data::SmallIntegers;
    arguments.a = randomMatrix(rng, {shape.k, shape.m}, flags & GEMM_1_T, type, data);
    arguments.b = randomMatrix(rng, {shape.n, shape.k}, flags & GEMM_2_T, type, data);
    arguments.c = randomMatrix(rng, {shape.n, shape.m}, flags & GEMM_3_T, type, data);
    arguments.flags = flags;
    weights(exact ? 2 : 0.6, exact ? -3 : 1.5);
}

GemmTester& GemmTester::weights(double alpha, double beta) {
    arguments.alpha = alpha;
    arguments.beta = beta;
    return *this;
}

GemmTester& GemmTester::margins(Margins margins) {
    margins_ = margins;
    return *this;
}

Mat GemmTester::run(const Backend& backend) const {
    Guarded a = amongNans(arguments.a, margins_), b = amongNans(arguments.b, margins_);
    Guarded c = amongNans(arguments.c, margins_);
    Guarded d = amongNans(Mat(shape_.m, shape_.n, arguments.a.type(), Scalar::all(NAN)), margins_);
    if (backend.isOpenCl()) {
        xcore::gemm(a.onDevice(), b.onDevice(), arguments.alpha, c.onDevice(), arguments.beta,
                    d.onDevice(), arguments.flags);
    } else {
        xcore::gemm(a.onHost(), b.onHost(), arguments.alpha, c.onHost(), arguments.beta, d.onHost(),
                    arguments.flags);
    }
    EXPECT_TRUE(backend.servedLastCall()) << description();

    Mat result = d.takeResult();
    EXPECT_TRUE(d.isUnchanged()) << "a guard of dst changed: " << description();
    EXPECT_TRUE(a.isUnchanged() && b.isUnchanged() && c.isUnchanged())
        << "an input changed: " << description();
    return result;
}

void GemmTester::check(const Backend& backend) const {
    const Mat result = run(backend);
    EXPECT_TRUE(GemmReference(arguments).bounds(result)) << description();
}

bool GemmTester::suits(const string& route, int slices) const {
    if (route == "dot" && std::min(shape_.m, shape_.n) > 64) return false;
    return slices == 1 || (route != "tiny" && shape_.k > 64);
}

string GemmTester::description() const {
    return format("%d x %d x %d, %s, flags %d, alpha %g, beta %g, by %s", shape_.m, shape_.n,
                  shape_.k, typeToString(arguments.a.type()).c_str(), arguments.flags,
                  arguments.alpha, arguments.beta, xcore::lastPath().c_str());
}

}  // namespace opencv_test
