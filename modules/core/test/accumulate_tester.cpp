#include "accumulate_tester.hpp"

namespace opencv_test {
namespace {

void fillRandomly(RNG& rng, const Mat& array) {
    if (array.depth() != CV_32F && array.depth() != CV_64F) return fillWithRandomBytes(rng, array);
    rng.fill(scalarsOf(array), RNG::UNIFORM, -300, 300);
}

}  // namespace

vector<AccumulateKind> accumulateKinds(const Backend& backend) {
    const bool hasDouble = backend.hasDouble();
    vector<AccumulateKind> kinds;
    for (const Accumulation operation :
         {Accumulation::Add, Accumulation::Square, Accumulation::Product, Accumulation::Weighted}) {
        kinds.push_back({operation, CV_8U, operation == Accumulation::Weighted ? CV_8U : CV_16S});
        for (const int src : {CV_8U, CV_16U, CV_32F, CV_64F}) {
            if (src != CV_64F) kinds.push_back({operation, src, CV_32F});
            if (hasDouble) kinds.push_back({operation, src, CV_64F});
        }
    }
    return kinds;
}

AccumulateTester::AccumulateTester(AccumulateKind kind, const vector<int>& sizes, int channels)
    : rng_((sizes.front() * uint64{1009} + sizes.back()) * 1009 + channels) {
    const auto random = [&](int depth) {
        Mat array(sizes, CV_MAKETYPE(depth, channels));
        fillRandomly(rng_, array);
        return array;
    };
    arguments.operation = kind.operation;
    arguments.src = random(kind.srcDepth);
    arguments.dst = random(kind.dstDepth);
    if (kind.operation == Accumulation::Product) arguments.factor = random(kind.srcDepth);
    if (kind.operation == Accumulation::Square && kind.dstDepth == CV_16S) {
        arguments.shift = rng_.uniform(0, 16);
    }
    arguments.alpha = rng_.uniform(0.0, 1.0);
}

AccumulateTester& AccumulateTester::masked(bool isMasked) {
    arguments.mask = isMasked ? randomMask(rng_, sizesOf(arguments.src)) : Mat();
    return *this;
}

AccumulateTester& AccumulateTester::margins(Margins margins) {
    margins_ = margins;
    return *this;
}

Mat AccumulateTester::run(const Backend& backend) const {
    RNG rng(1);
    const auto fill = [&](Mat& parent) { fillRandomly(rng, parent); };
    Guarded src(arguments.src, margins_, fill), factor(arguments.factor, margins_, fill);
    Guarded dst(arguments.dst, margins_, fill), mask(arguments.mask, margins_, fill);
    if (backend.isOpenCl()) {
        callXcore(arguments, src.onDevice(), factor.onDevice(), dst.onDevice(), mask.onDevice());
    } else {
        callXcore(arguments, src.onHost(), factor.onHost(), dst.onHost(), mask.onHost());
    }
    EXPECT_TRUE(backend.servedLastCall()) << description();

    Mat result = dst.takeResult();
    EXPECT_TRUE(dst.isUnchanged()) << "a guard of dst changed: " << description();
    EXPECT_TRUE(src.isUnchanged() && factor.isUnchanged() && mask.isUnchanged())
        << "an input changed: " << description();
    return result;
}

void AccumulateTester::check(const Backend& backend) const {
    EXPECT_TRUE(isAccumulated(arguments, run(backend))) << description();
}

string AccumulateTester::description() const {
    return format("%s of %s, %s into %s, alpha %g, shift %d, by %s", nameOf(arguments.operation),
                  sizesText(arguments.src).c_str(), typeToString(arguments.src.type()).c_str(),
                  typeToString(arguments.dst.type()).c_str(), arguments.alpha, arguments.shift,
                  xcore::lastPath().c_str());
}

}  // namespace opencv_test
