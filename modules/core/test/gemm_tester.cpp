#include "gemm_tester.hpp"

#include <cstring>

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

// A region among NaNs, which spoil any result that reads them. The region itself starts as
// `content`, or if that is empty as NaNs too.
class Guarded {
public:
    Guarded(const Mat& content, Size size, int type, Margins margins)
        : area_(margins.left, margins.vertical, size.width, size.height),
          parent_(size.height + 2 * margins.vertical, size.width + margins.left + margins.right,
                  type, Scalar::all(NAN)) {
        if (!content.empty()) content.copyTo(parent_(area_));
        before_ = parent_.clone();
    }
    Guarded(const Mat& content, Margins margins)
        : Guarded(content, content.size(), content.type(), margins) {}

    Mat onHost() const {
        return area_.empty() ? Mat(area_.size(), parent_.type()) : parent_(area_);
    }

    UMat onDevice() {
        if (area_.empty()) return {area_.size(), parent_.type()};
        parent_.copyTo(deviceParent_);
        return deviceParent_(area_);
    }

    bool isUnchanged() {
        if (!deviceParent_.empty()) deviceParent_.copyTo(parent_);
        return haveSameBits(parent_, before_);
    }

    Mat takeResult() {
        if (area_.empty()) return onHost();
        if (!deviceParent_.empty()) deviceParent_.copyTo(parent_);
        parent_(area_).copyTo(before_(area_));
        return before_(area_).clone();
    }

private:
    Rect area_;
    Mat parent_, before_;
    UMat deviceParent_;
};

}  // namespace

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
    Guarded a(arguments.a, margins_), b(arguments.b, margins_), c(arguments.c, margins_);
    Guarded d(Mat(), {shape_.n, shape_.m}, arguments.a.type(), margins_);
    if (backend.isOpenCl()) {
        xcore::gemm(a.onDevice(), b.onDevice(), arguments.alpha, c.onDevice(), arguments.beta,
                    d.onDevice(), arguments.flags);
    } else {
        xcore::gemm(a.onHost(), b.onHost(), arguments.alpha, c.onHost(), arguments.beta, d.onHost(),
                    arguments.flags);
    }
    const string path = xcore::lastPath();
    EXPECT_EQ(path.substr(0, path.find('/')), backend.kind()) << description();
    EXPECT_EQ(path.substr(path.rfind('/') + 1), backend.variant) << description();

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

string GemmTester::description() const {
    return format("%d x %d x %d, %s, flags %d, alpha %g, beta %g, by %s", shape_.m, shape_.n,
                  shape_.k, typeToString(arguments.a.type()).c_str(), arguments.flags,
                  arguments.alpha, arguments.beta, xcore::lastPath().c_str());
}

bool haveSameBits(const Mat& first, const Mat& second) {
    if (first.size() != second.size() || first.type() != second.type()) return false;
    for (int row = 0; row < first.rows && !first.empty(); ++row) {
        if (std::memcmp(first.ptr(row), second.ptr(row), first.cols * first.elemSize()) != 0)
            return false;
    }
    return true;
}

string lastRoute() {
    const string path = xcore::lastPath();
    const size_t start = path.find('/') + 1;
    return path.substr(start, path.find_first_of("-/", start) - start);
}

}  // namespace opencv_test
