#include "benchmark.hpp"

#include <opencv2/xcore.hpp>

namespace opencv_test {

using perf::TestBase;

bool selectsXcoreOverOpenCv() {
    if (TestBase::getSelectedImpl() == "xcore") return true;
    if (TestBase::getSelectedImpl() != "opencv") throw TestBase::PerfSkipTestException();
    return false;
}

bool selectsMemoryPeak(Pace pace, Size size) {
    if (TestBase::getSelectedImpl() != "peak") return false;
    if (pace != Pace::BackToBack || size.area() < perf::sz720p.area()) {
        throw TestBase::PerfSkipTestException();
    }
    perf::describeInTable("peak of a pass", "a plain loop over the same bytes");
    return true;
}

void skipIfDeviceLacks(int type) {
    if (CV_MAT_DEPTH(type) == CV_64F &&
        !cv::ocl::Device::getDefault().isExtensionSupported("cl_khr_fp64")) {
        throw SkipTestException("the device has no 64F");
    }
}

void expectBackend(const string& backend) {
    if (TestBase::getSelectedImpl() != "xcore") return;
    const string path = xcore::lastPath();
    EXPECT_EQ(path.rfind(backend, 0), 0U) << "the call took the path " << path;
    testing::Test::RecordProperty("xcore_path", path);
}

Mat blobMask(Size size) {
    Mat mask(size, CV_8U);
    mask.forEach<uchar>([](uchar& value, const int* at) {
        value = ((at[0] + at[1] / 5) / 41 + (at[1] + at[0] / 3) / 53) % 2 == 0 ? 255 : 0;
    });
    return mask;
}

}  // namespace opencv_test
