// Regions of larger arrays, and checks of what lies around them.
#include <algorithm>
#include <cmath>
#include <opencv2/ts/ocl_test.hpp>

#include "common/arrays.hpp"

namespace cvtest {
namespace {

constexpr int kWidestMargin = 16;

Margins randomMargins(RNG& rng) {
    const auto draw = [&] { return rng.uniform(1, kWidestMargin + 1); };
    return {draw(), draw(), draw()};
}

// Of two continuous arrays of one shape.
testing::AssertionResult isUntouched(const Mat& before, const Mat& after) {
    const uchar* const end = before.data + before.total() * before.elemSize();
    const uchar* const changed = std::mismatch<const uchar*>(before.data, end, after.data).first;
    if (changed == end) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "the parent array has changed at "
           << positionText(before, (changed - before.data) / before.elemSize1()) << ". The seed is "
           << param_seed << ".";
}

Rect areaOf(const Mat& region) {
    Size whole;
    Point corner;
    region.locateROI(whole, corner);
    return {corner, region.size()};
}

}  // namespace

Guarded::Guarded(const Mat& content, RNG& rng)
    : Guarded(content, randomMargins(rng), [&](Mat& parent) {
          std::generate_n(parent.data, parent.total() * parent.elemSize(),
                          [&] { return static_cast<uchar>(rng.next()); });
      }) {}

Guarded::Guarded(const Mat& content, Margins margins, const std::function<void(Mat&)>& fillGuards) {
    if (content.empty()) {
        empty_ = content;
        return;
    }
    vector<int> sizes = sizesOf(content);
    for (int& size : sizes) {
        const bool isLast = &size == &sizes.back();
        const int before = isLast ? margins.left : margins.vertical;
        area_.emplace_back(before, before + size);
        size += before + (isLast ? margins.right : margins.vertical);
    }
    parent_.create(sizes, content.type());
    fillGuards(parent_);
    content.copyTo(parent_(area_));
    before_ = parent_.clone();
}

Mat Guarded::onHost() const { return area_.empty() ? empty_ : parent_(area_); }

UMat Guarded::onDevice() {
    if (area_.empty()) return {empty_.size(), empty_.type()};
    if (deviceParent_.empty()) parent_.copyTo(deviceParent_);
    return deviceParent_(area_);
}

void Guarded::download() {
    if (!deviceParent_.empty()) deviceParent_.copyTo(parent_);
}

Mat Guarded::takeResult() {
    if (area_.empty()) return empty_;
    download();
    parent_(area_).copyTo(before_(area_));
    return before_(area_).clone();
}

testing::AssertionResult Guarded::isUnchanged() {
    download();
    return isUntouched(before_, parent_);
}

namespace ocl {

double TestUtils::randomDoubleLog(double low, double high) {
    const double value = std::expm1(rng.uniform(std::log1p(low), std::log1p(high)));
    return std::max(low, std::min(value, std::nextafter(high, low)));
}

Size TestUtils::randomSize(int lowWidth, int highWidth, int lowHeight, int highHeight) {
    return {static_cast<int>(randomDoubleLog(lowWidth, highWidth)),
            static_cast<int>(randomDoubleLog(lowHeight, highHeight))};
}

Scalar TestUtils::randomScalar(double low, double high) {
    Scalar drawn;
    for (double& value : drawn.val) value = randomDouble(low, high);
    return drawn;
}

Mat TestUtils::randomMat(Size size, int type, double low, double high, bool asRegion) {
    return cvtest::randomMat(rng, size, type, low, high, asRegion);
}

TestUtils::Border TestUtils::randomBorder(int low, int high) {
    const auto draw = [&] { return static_cast<int>(randomDoubleLog(low, high)); };
    return {draw(), draw(), draw(), draw()};
}

void TestUtils::randomSubMat(Mat& whole, Mat& region, Size size, const Border& border, int type,
                             double low, double high) {
    whole =
        randomMat(size + Size(border.lef + border.rig, border.top + border.bot), type, low, high);
    region = whole(Rect({border.lef, border.top}, size));
}

void uploadRegion(const Mat& whole, const Mat& region, UMat& deviceWhole, UMat& deviceRegion) {
    whole.copyTo(deviceWhole);
    deviceRegion = region.empty() ? UMat() : deviceWhole(areaOf(region));
}

testing::AssertionResult haveSameGuards(const Mat& whole, const Mat& region,
                                        const UMat& deviceWhole) {
    if (whole.size() != deviceWhole.size() || whole.type() != deviceWhole.type())
        return testing::AssertionFailure() << "the parent arrays differ in size or type";
    Mat after;
    deviceWhole.copyTo(after);
    // A function that had to make a new output has left no region in the parent.
    if (!region.empty() && region.datastart == whole.datastart)
        region.copyTo(after(areaOf(region)));
    return isUntouched(whole.clone(), after);
}

}  // namespace ocl
}  // namespace cvtest
