#include "guarded.hpp"

namespace opencv_test {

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
    parent_.copyTo(deviceParent_);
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

bool Guarded::isUnchanged() {
    download();
    return haveSameBits(parent_, before_);
}

}  // namespace opencv_test
