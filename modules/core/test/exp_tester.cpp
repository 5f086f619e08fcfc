#include "exp_tester.hpp"

#include <cmath>

namespace opencv_test {
namespace {

xcore::ExtFloat inverseOfSum(const Mat_<double>& values) {
    double sum = 0;
    for (const double value : values) sum += std::exp(value);
    int exponent = 0;
    const double mantissa = std::frexp(sum, &exponent);
    return {1 / mantissa, -static_cast<double>(exponent)};
}

}  // namespace

ExpTester& ExpTester::sizes(const vector<int>& sizes, int channels) {
    sizes_ = sizes;
    channels_ = channels;
    return *this;
}

ExpTester& ExpTester::axis(int axis) {
    call_.axis = axis;
    return *this;
}

ExpTester& ExpTester::scale(xcore::ExtFloat scale) {
    call_.scale = scale;
    hasScale_ = true;
    return *this;
}

ExpTester& ExpTester::range(double low, double high) {
    return values([=](RNG& rng, int) { return rng.uniform(low, high); });
}

ExpTester& ExpTester::values(Draw draw) {
    draw_ = std::move(draw);
    return *this;
}

ExpTester& ExpTester::iterations(int count) {
    iterations_ = count;
    return *this;
}

ExpTester& ExpTester::margins(Margins margins) {
    margins_ = margins;
    return *this;
}

ExpTester& ExpTester::inPlace(bool isInPlace) {
    isInPlace_ = isInPlace;
    return *this;
}

Mat ExpTester::check(const Backend& backend) const {
    Mat src(sizes_, CV_MAKETYPE(depth_, channels_)), result;
    const uint64 seed = sizes_.front() * uint64{1009} + sizes_.back();
    RNG rng(seed);
    for (int iteration = 0; iteration < iterations_; ++iteration) {
        Mat_<double> values(scalarsOf(src).size());
        for (int i = 0; i < values.cols; ++i) values(i) = draw_(rng, i);
        values.convertTo(scalarsOf(src), depth_);
        ExpCall call = call_;
        if (call.function == ExpFunction::ScaleExp && !hasScale_) call.scale = inverseOfSum(values);

        SCOPED_TRACE(format("%s of %s, %s, axis %d, scale (%g, %g), seed %d, iteration %d",
                            nameOf(call.function), sizesText(src).c_str(),
                            typeToString(src.type()).c_str(), call.axis, call.scale.mantissa,
                            call.scale.exponent, static_cast<int>(seed), iteration));
        result = run(backend, call, src);
        EXPECT_TRUE(meetsContract(call, src, result)) << "by " << xcore::lastPath();
    }
    return result;
}

Mat ExpTester::run(const Backend& backend, const ExpCall& call, const Mat& src) const {
    // NaN spoils a sum that reads it, and a number shows any write.
    Guarded input(src, margins_, [](Mat& parent) { scalarsOf(parent) = NAN; });
    Mat blank = call.outputFor(src);
    scalarsOf(blank) = 777;
    Guarded separate(blank, margins_, [](Mat& parent) { scalarsOf(parent) = 777; });
    Guarded& output = isInPlace_ ? input : separate;
    if (backend.isOpenCl()) {
        const UMat from = input.onDevice();
        call(from, isInPlace_ ? from : output.onDevice());
    } else {
        call(input.onHost(), output.onHost());
    }
    EXPECT_TRUE(backend.servedLastCall());
    Mat result = output.takeResult();
    EXPECT_TRUE(output.isUnchanged()) << "a guard of dst changed";
    EXPECT_TRUE(input.isUnchanged()) << "the input changed";
    return result;
}

vector<int> realDepths(const Backend& backend) {
    return backend.hasDouble() ? vector<int>{CV_32F, CV_64F} : vector<int>{CV_32F};
}

}  // namespace opencv_test
